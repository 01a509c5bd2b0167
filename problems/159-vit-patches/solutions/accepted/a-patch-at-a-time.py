import numpy as np


def patchify(images, patch):
    patches = [
        images[:, :, top : top + patch, left : left + patch].reshape(len(images), -1)
        for top in range(0, images.shape[2], patch)
        for left in range(0, images.shape[3], patch)
    ]
    return np.stack(patches, axis=1)


def embed(images, patch, weight, bias, cls, positions):
    tokens = np.repeat(positions[None], len(images), axis=0)
    tokens[:, 0] += cls
    tokens[:, 1:] += bias + np.einsum("bnp,pw->bnw", patchify(images, patch), weight)
    return tokens
