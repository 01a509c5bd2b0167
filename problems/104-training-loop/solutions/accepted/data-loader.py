import torch
from torch.utils.data import DataLoader, TensorDataset


def fit(model, optimizer, X, y, X_val, y_val, epochs, batch_size):
    criterion = torch.nn.CrossEntropyLoss(reduction="none")
    history = []
    for _ in range(epochs):
        seen = []
        for rows, labels in DataLoader(TensorDataset(X, y), batch_size):
            seen.append(criterion(model.train()(rows), labels))
            seen[-1].mean().backward()
            optimizer.step()
            model.zero_grad()
        history.append((torch.cat(seen).mean(), criterion(model.eval()(X_val), y_val).mean()))
    return tuple(zip(*history))
