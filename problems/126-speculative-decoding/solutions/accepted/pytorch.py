import torch


def speculate(draft, q, p):
    drawn = draft.unsqueeze(-1)
    chances = (p[:, :-1].gather(-1, drawn) / q.gather(-1, drawn)).squeeze(-1)
    accepted = (torch.rand_like(chances) < chances).cumprod(dim=1).sum(dim=1)
    weights = torch.cat([(p[:, :-1] - q).clamp(min=0), p[:, -1:]], dim=1)
    token = torch.multinomial(weights[torch.arange(len(draft)), accepted], num_samples=1)
    return accepted, token.squeeze(1)
