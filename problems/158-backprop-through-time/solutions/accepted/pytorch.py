import torch


def rnn_forward(x, h0, w_x, w_h, b):
    states = [h0]
    for step in x.unbind(1):
        states.append(torch.tanh(step @ w_x + states[-1] @ w_h + b))
    return torch.stack(states[1:], dim=1)


def rnn_backward(x, h0, w_x, w_h, h, dh):
    dz, from_later = torch.zeros_like(h), torch.zeros_like(h0)
    for t in reversed(range(h.shape[1])):
        dz[:, t] = (dh[:, t] + from_later) * (1 - h[:, t] ** 2)
        from_later = dz[:, t] @ w_h.T
    previous = torch.cat([h0[:, None], h[:, :-1]], dim=1)
    dw_x, dw_h = (torch.einsum("bti,btj->ij", read, dz) for read in (x, previous))
    return dz @ w_x.T, from_later, dw_x, dw_h, dz.sum((0, 1))
