import torch.nn.functional as F


def distillation_loss(student, teacher, labels, temperature, alpha):
    logp = F.log_softmax(teacher / temperature, dim=1)
    logq = F.log_softmax(student / temperature, dim=1)
    soft = temperature**2 * (logp.exp() * (logp - logq)).sum(dim=1)
    dsoft = temperature * (logq.exp() - logp.exp())

    plain, one_hot = F.log_softmax(student, dim=1), F.one_hot(labels, student.shape[1])
    hard = -(plain * one_hot).sum(dim=1)
    dhard = plain.exp() - one_hot

    loss = (alpha * soft + (1 - alpha) * hard).mean()
    return loss, (alpha * dsoft + (1 - alpha) * dhard) / len(student)
