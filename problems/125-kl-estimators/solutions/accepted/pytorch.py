import torch


def kl_estimates(logits, ref_logits, tokens):
    logp, logq = logits.log_softmax(dim=-1), ref_logits.log_softmax(dim=-1)
    exact = (logp.exp() * (logp - logq)).sum(dim=-1)
    log_r = (logq - logp).gather(-1, tokens.unsqueeze(-1)).squeeze(-1)
    return exact, -log_r, log_r.square() / 2, torch.expm1(log_r) - log_r
