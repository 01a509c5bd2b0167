# It overwrites the caller's amounts.
def cost_shares(amounts, prices):
    amounts *= prices
    return amounts, amounts / amounts.sum(axis=1, keepdims=True)
