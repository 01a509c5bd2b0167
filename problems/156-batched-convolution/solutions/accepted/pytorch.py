import torch
import torch.nn.functional as F


def conv_layer(x, weight, bias, stride, padding, dilation):
    span_down, span_across = (dilation * (size - 1) + 1 for size in weight.shape[2:])
    padded = F.pad(x, [padding] * 4)
    windows = padded.unfold(2, span_down, stride).unfold(3, span_across, stride)
    windows = windows[..., ::dilation, ::dilation]
    return torch.einsum("ncijuv,fcuv->nfij", windows, weight) + bias[:, None, None]
