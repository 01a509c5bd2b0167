import numpy as np


def dpo_loss(chosen, ref_chosen, chosen_mask, rejected, ref_rejected, rejected_mask, beta):
    good, ref_good = (np.where(chosen_mask, x, 0).sum(1) for x in (chosen, ref_chosen))
    bad, ref_bad = (np.where(rejected_mask, x, 0).sum(1) for x in (rejected, ref_rejected))
    z = beta * ((good - bad) - (ref_good - ref_bad))
    loss = np.mean(np.maximum(-z, 0) + np.log1p(np.exp(-np.abs(z))))
    return loss, beta * good - beta * ref_good, beta * bad - beta * ref_bad
