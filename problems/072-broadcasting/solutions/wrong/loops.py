# The answers are right, but it loops over the customers.
def cost_shares(amounts, prices):
    costs = amounts * prices
    return costs, [row / row.sum() for row in costs]
