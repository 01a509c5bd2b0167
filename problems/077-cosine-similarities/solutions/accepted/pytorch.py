from torch.nn.functional import normalize


def cosine_similarities(a, b):
    # normalize divides by at least 1e-12, so a row of zeros stays as it is.
    return normalize(a, dim=1) @ normalize(b, dim=1).T
