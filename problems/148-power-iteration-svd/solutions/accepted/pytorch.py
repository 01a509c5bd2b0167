import torch


def power_svd(A, starts, steps):
    rest = A
    triples = []
    for v in starts:
        for _ in range(steps):
            v = torch.nn.functional.normalize(rest.T @ (rest @ v), dim=0)
        image = rest @ v
        sigma = image.norm()
        rest = rest - torch.outer(image, v)
        triples.append((image / sigma, sigma, v))
    Ut, s, Vt = map(torch.stack, zip(*triples))
    return Ut.T, s, Vt
