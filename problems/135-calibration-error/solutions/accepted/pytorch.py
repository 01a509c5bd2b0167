import torch


def calibration(probs, y, bins):
    top, predicted = probs.max(1)
    homes = torch.bucketize(top, torch.arange(1, bins) / bins)
    counts = homes.bincount(minlength=bins)
    confidence = homes.bincount(top, minlength=bins) / counts.clamp(min=1)
    accuracy = homes[predicted == y].bincount(minlength=bins) / counts.clamp(min=1)
    return confidence, accuracy, (counts * (accuracy - confidence).abs()).sum() / len(y)
