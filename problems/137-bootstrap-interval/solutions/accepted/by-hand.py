import math


def bootstrap(errors, words, picks, level):
    rates = sorted(sum(errors[i] for i in row) / sum(words[i] for i in row) for row in picks)
    mean = sum(rates) / len(rates)
    spread = math.sqrt(sum((rate - mean) ** 2 for rate in rates) / (len(rates) - 1))

    def quantile(q):
        whole, part = divmod(q * (len(rates) - 1), 1)
        return (1 - part) * rates[int(whole)] + part * rates[int(whole) + 1]

    return sum(errors) / sum(words), spread, quantile(0.5 - level / 2), quantile(0.5 + level / 2)
