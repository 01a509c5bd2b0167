# The answers are right, but it loops over the columns.
def mend_readings(x, low, high):
    mended, counts = x.copy(), []
    for column in mended.T:
        good = (column >= low) & (column <= high)
        column[~good] = column[good].mean() if good.any() else 0
        counts.append(good.sum())
    return mended, counts
