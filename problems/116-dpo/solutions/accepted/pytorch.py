import torch.nn.functional as F


def dpo_loss(chosen, ref_chosen, chosen_mask, rejected, ref_rejected, rejected_mask, beta):
    chosen_rewards = beta * ((chosen - ref_chosen) * chosen_mask).sum(dim=-1)
    rejected_rewards = beta * ((rejected - ref_rejected) * rejected_mask).sum(dim=-1)
    loss = -F.logsigmoid(chosen_rewards - rejected_rewards).mean()
    return loss, chosen_rewards, rejected_rewards
