import torch


class Quantise(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, scale, limit):
        levels = torch.round(x * scale.reciprocal()).clip(-limit, limit)
        outside = x.abs() > limit * scale
        y = levels * scale
        ctx.save_for_backward(outside, torch.where(outside, levels, (y - x) / scale))
        return y

    @staticmethod
    def backward(ctx, dy):
        outside, slopes = ctx.saved_tensors
        return dy.masked_fill(outside, 0), torch.einsum("rc,rc->c", dy, slopes), None
