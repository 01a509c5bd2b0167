import re

import torch


def tokens(review: str) -> set[str]:
    """The words after any "but". Those that a negation reaches are marked."""
    found, mark = set(), ""
    for word in re.findall(r"[\w']+|[.,!]", review.lower().split(" but ")[-1]):
        if word in ("not", "wasn't", "never"):
            mark = "not "
        elif word in ("and", ".", ",", "!"):
            mark = ""
        else:
            found.add(mark + word)
    return found


class ReviewClassifier:
    def fit(self, reviews: list[str], y: torch.Tensor) -> None:
        self.vocabulary = sorted(set().union(*map(tokens, reviews)))
        X, self.layer = self.encode(reviews), torch.nn.Linear(len(self.vocabulary), 2)
        optimiser = torch.optim.Adam(self.layer.parameters(), lr=0.1, weight_decay=1e-3)
        for _ in range(60):
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(self.layer(X), y).backward()
            optimiser.step()

    def encode(self, reviews: list[str]) -> torch.Tensor:
        rows = [[token in found for token in self.vocabulary] for found in map(tokens, reviews)]
        return torch.tensor(rows).float()

    def predict(self, reviews: list[str]) -> torch.Tensor:
        return self.layer(self.encode(reviews)).argmax(1)
