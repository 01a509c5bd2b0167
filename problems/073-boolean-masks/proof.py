from typing import Any

import numpy as np
from sklearn.impute import SimpleImputer


def oracle(x: Any, low: int, high: int) -> Any:
    """scikit-learn's imputer, once the bad readings are marked as missing."""
    holed = np.array([[v if low <= v <= high else np.nan for v in row] for row in x])
    mended = SimpleImputer(keep_empty_features=True).fit_transform(holed)
    return mended, len(x) - np.isnan(holed).sum(0)
