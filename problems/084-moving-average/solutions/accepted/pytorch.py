import torch


def moving_average(series, window):
    totals = series.cumsum(dim=1)
    too_old = torch.zeros_like(totals)
    too_old[:, window:] = totals[:, :-window]
    counts = torch.arange(1, series.shape[1] + 1).clamp(max=window)
    return (totals - too_old) / counts
