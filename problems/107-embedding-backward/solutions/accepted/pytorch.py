import torch


def embedding_backward(ids, dy, vocab, padding_id):
    dtable = torch.zeros(vocab, dy.shape[-1]).index_add_(0, ids.flatten(), dy.flatten(0, 1))
    if padding_id is not None:
        dtable[padding_id] = 0
    return dtable
