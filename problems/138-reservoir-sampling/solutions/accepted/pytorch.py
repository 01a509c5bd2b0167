import torch


class Reservoirs:
    def __init__(self, k, repeats):
        self.k, self.repeats = k, repeats
        self.slots = torch.zeros(repeats, k, dtype=torch.long)
        self.seen = 0

    def add(self, item):
        self.seen += 1
        if self.seen <= self.k:
            self.slots[:, self.seen - 1] = item
        else:
            draws = torch.randint(self.seen, (self.repeats, 1))
            self.slots[draws == torch.arange(self.k)] = item

    def samples(self):
        return self.slots[:, : self.seen]
