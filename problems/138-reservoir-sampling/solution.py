import numpy as np


class Reservoirs:
    def __init__(self, k: int, repeats: int) -> None:
        """Start with reservoirs that are empty."""
        self.k, self.repeats = k, repeats
        self.slots = np.zeros((repeats, k), dtype=int)
        self.seen = 0

    def add(self, item: int) -> None:
        """Offer the next item to every reservoir."""
        self.seen += 1
        if self.seen <= self.k:
            self.slots[:, self.seen - 1] = item
        else:
            draws = np.random.randint(self.seen, size=self.repeats)
            takes = draws < self.k
            self.slots[takes, draws[takes]] = item

    def samples(self) -> np.ndarray:
        """Return the items that are held, in the shape (repeats, min(items so far, k))."""
        return self.slots[:, : self.seen]
