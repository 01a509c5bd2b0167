import torch


def train_epoch(model, optimizer, X, y, batch_size, micro_size):
    criterion = torch.nn.CrossEntropyLoss(reduction="sum")
    history = []
    for start in range(0, len(X), batch_size):
        stop, summed = min(start + batch_size, len(X)), 0
        for i in range(start, stop, micro_size):
            part = slice(i, min(i + micro_size, stop))
            loss = criterion(model(X[part]), y[part])
            loss.backward()
            summed += loss.detach()
        for parameter in model.parameters():
            parameter.grad /= stop - start
        optimizer.step()
        model.zero_grad()
        history.append(summed / (stop - start))
    return history
