import torch


def best_vectors(ratings, fixed, reg):
    grams = torch.einsum("ij,jk,jl->ikl", (ratings != 0).float(), fixed, fixed)
    return torch.linalg.solve(grams + reg * torch.eye(fixed.shape[1]), ratings @ fixed)


def als_sweep(ratings, V, reg):
    U = best_vectors(ratings, V, reg)
    return U, best_vectors(ratings.T, U, reg)
