import numpy as np


def mend_readings(x, low, high):
    bad = (x < low) | (x > high)
    holed = x.copy()
    holed[bad] = np.nan
    means = np.nan_to_num(np.nanmean(holed, axis=0))
    return x * ~bad + means * bad, np.count_nonzero(~bad, axis=0)
