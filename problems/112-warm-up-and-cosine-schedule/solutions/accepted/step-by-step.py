import math


def learning_rates(t, peak, floor, warmup, total):
    def rate(step):
        if step < warmup:
            return step / warmup * peak
        if step >= total:
            return floor
        share = math.cos(math.pi / 2 * (step - warmup) / (total - warmup)) ** 2
        return share * peak + (1 - share) * floor

    return [rate(int(step)) for step in t]
