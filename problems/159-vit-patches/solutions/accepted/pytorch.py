import torch


def patchify(images, patch):
    grid = images.unflatten(3, (-1, patch)).unflatten(2, (-1, patch))
    return grid.permute(0, 2, 4, 1, 3, 5).flatten(3).flatten(1, 2)


def embed(images, patch, weight, bias, cls, positions):
    projected = patchify(images, patch) @ weight + bias
    return torch.cat([cls.expand(len(images), 1, -1), projected], dim=1) + positions
