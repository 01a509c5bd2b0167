def cost_shares(amounts, prices):
    costs = prices[None, :] * amounts
    return costs, (costs.T / (amounts @ prices)).T
