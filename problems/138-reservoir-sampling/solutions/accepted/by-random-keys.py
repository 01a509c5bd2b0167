import heapq
import random


class Reservoirs:
    def __init__(self, k, repeats):
        self.k = k
        self.heaps = [[] for _ in range(repeats)]

    def add(self, item):
        for heap in self.heaps:
            push = heapq.heappush if len(heap) < self.k else heapq.heappushpop
            push(heap, (random.random(), item))

    def samples(self):
        return [[item for _, item in heap] for heap in self.heaps]
