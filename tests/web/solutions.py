"""Code and problem files that the tests of the site share."""

RIGHT = "def double(values):\n    return [value + value for value in values]\n"
WRONG = "def double(values):\n    return [value + 2 for value in values]\n"
ENDLESS = "def column_sums(rows, scale):\n    while True:\n        pass\n"
SAMPLE_DEVIATION = """import numpy as np
def standardize(train, test):
    mean, std = np.mean(train, 0), np.std(train, 0, ddof=1)
    std[std == 0] = 1
    return (train - mean) / std, (test - mean) / std
"""

LEARN = """## Hint

The first nudge, with $2 x$.

## Hint

The second nudge.

## Intuition

Doubling stretches the line.

```python
doubled = [2 * x for x in values]
```

What is twice nothing?

::: answer
Still nothing.
:::
"""


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


# For the problem that `mljudge new` makes, which has a domain.
MISSES = "def mean_absolute_error(a, p):\n    return sum(abs(x - y) for x, y in zip(a, p)) / len(a)"
WRONG_ON_LONG_MISSES = MISSES + " + (len(a) == 20 and len(str(a)) > 250)"
