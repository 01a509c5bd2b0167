import torch


def clip_gradients(grads, max_norm):
    norm = torch.stack([torch.linalg.vector_norm(grad) for grad in grads]).norm()
    factor = max_norm / norm.clamp(min=max_norm)
    return [grad * factor for grad in grads], norm
