import torch


def bootstrap(errors, words, picks, level):
    rates = errors[picks].sum(1) / words[picks].sum(1)
    low, high = rates.quantile(torch.tensor([1 - level, 1 + level]) / 2)
    return errors.sum() / words.sum(), rates.std(), low, high
