def three_products(x, y, w):
    outer = (x[..., :, None] * y[..., None, :]).sum(axis=(0, 1))
    return (x * y).sum(axis=2), outer, x @ (w @ y.swapaxes(1, 2))
