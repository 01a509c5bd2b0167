import torch


def pad_and_mask(tokens, lengths, width, pad_id):
    mask = torch.arange(width) < lengths[:, None]
    padded = torch.full(mask.shape, pad_id)
    padded[mask] = tokens
    return padded, mask
