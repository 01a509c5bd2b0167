"""What would do the exercise is refused with its line, and what only looks like it is not."""

import pytest

from judge.grading.grade import grade

# The fixture problem bans numpy.einsum, numpy.polynomial and statistics.fmean.
SOLUTION = "\ndef column_sums(rows, scale): return [scale * sum(c) for c in zip(*rows)]\n"

PACKAGES = [
    ("import sklearn\nsklearn.metrics", 2, "sklearn"),
    ("import math\nfrom scipy.special import softmax\nsoftmax([1])", 3, "scipy"),
    ("import math, flax.linen as nn\n\nnn.Dense", 3, "flax"),
    ("def helper():\n    import pandas\n    return pandas.Series\nhelper()", 3, "pandas"),
    ("try:\n    import scipy\nexcept ImportError:\n    pass\nscipy.special", 5, "scipy"),
    ("if __name__ == '__main__':\n    pass\nelse:\n    import jax\njax.grad", 5, "jax"),
    ("import matplotlib.pyplot as plt\nif len('') > 0:\n    plt.plot([1])", 3, "matplotlib"),
    ("from tqdm import tqdm\ntqdm([1])\ntqdm = None", 2, "tqdm"),
    ("from pandas import *", 1, "pandas"),
    ("pass\n__import__('sci' + 'py')", 2, "scipy"),
    ("import importlib\nimportlib.import_module('sklearn.linear_model')", 2, "sklearn"),
    ("import judge\njudge.paths", 2, "judge"),
]

BANNED = [
    ("import numpy\nnumpy.einsum", 2, "numpy.einsum"),
    ("import numpy as xp\nxp.einsum", 2, "numpy.einsum"),
    ("from numpy import einsum as total\ntotal", 2, "numpy.einsum"),
    ("from numpy import *\neinsum", 2, "numpy.einsum"),
    ("import numpy.linalg\nnumpy.einsum", 2, "numpy.einsum"),
    ("import numpy\na = numpy\nb = a\nb.einsum", 4, "numpy.einsum"),
    ("import numpy\nxp: object = numpy\nxp.einsum", 3, "numpy.einsum"),
    ("import numpy as np\ngetattr(np, 'einsum')", 2, "numpy.einsum"),
    ("__import__('numpy').einsum", 1, "numpy.einsum"),
    ("def late(): return np.einsum\nimport numpy as np\nlate()", 1, "numpy.einsum"),
    ("import numpy as np\nnp.polynomial.Polynomial.fit", 2, "numpy.polynomial"),
    ("from numpy.polynomial.polynomial import polyfit\npolyfit", 2, "numpy.polynomial"),
    ("import numpy.polynomial as poly\npoly.Chebyshev", 2, "numpy.polynomial"),
    ("from numpy.polynomial import *", 1, "numpy.polynomial"),
    ("import statistics as st\n\nst.fmean\nst.fmean", 3, "statistics.fmean"),
]

LOOK_ALIKES = [
    "import math, pandas as pd, matplotlib.pyplot as plt\nfrom tqdm.auto import tqdm\nmath.pi",
    "import pandas as pd\ndef unused(table: pd.DataFrame | None = None):\n    pd.concat([table])",
    "from scipy.special import softmax\ndef softmax(z): return z\nsoftmax(1)",
    "import numpy.polynomial\nnumpy.sum([1])",
    "try:\n    from tqdm import tqdm\nexcept ImportError:\n    tqdm = list\ntqdm([1])",
    "try:\n    import pylab\nexcept Exception:\n    pylab = None\nif pylab:\n    pylab.show()",
    "try:\n    from numpy import einsum\nexcept ImportError:\n    einsum = 0\nassert einsum == 0",
    "# import sklearn, and then np.einsum",
    "'''import torch; np.einsum('ij->j', rows)'''",
    "def einsum(): pass\neinsum()",
    "from numpy import *\ndef einsum(): pass\neinsum()",
    "from numpy import *\ndef degree(polynomial): return len(polynomial)",
    "import numpy as np\nclass Mine:\n    einsum = 1\nMine.einsum",
    "import numpy as np\nnp.einsum_path, np.sum",
    "from numpy import sum as einsum\neinsum([1])",
    "import statistics\nstatistics.mean([1])",
    "sklearn = scipy = 1\ndict(torch=sklearn)",
    "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import torch",
    "import numpy as np\nif __name__ == '__main__':\n    import sklearn\n    np.einsum",
    "import numpy as np\ndef check():\n    import sklearn\n    np.einsum\n"
    "if __name__ == '__main__':\n    check()",
]


@pytest.mark.parametrize(("lines", "line", "name"), PACKAGES + BANNED)
def test_a_violation_names_the_line_and_the_culprit(submit, column_sums, lines, line, name):
    result = submit(lines + SOLUTION, column_sums)
    assert (result.verdict, result.line, result.passed) == ("rule_violation", line, 0)
    assert result.message.startswith(f"{name} ")


@pytest.mark.parametrize("lines", LOOK_ALIKES)
def test_a_harmless_look_alike_is_accepted(submit, column_sums, lines):
    result = submit(lines + SOLUTION, column_sums)
    assert (result.verdict, result.message) == ("accepted", None)


def test_a_ban_holds_only_in_its_own_problem(submit):
    code = "import numpy as np\ndef double(values): return np.einsum('i,->i', values, 2)"
    assert submit(code).verdict == "accepted"


@pytest.mark.parametrize("call", ["np.polyfit(xs, ys, 1)", "statistics.linear_regression(xs, ys)"])
def test_the_line_fit_may_not_be_left_to_a_library(submit, catalog, call):
    code = f"import statistics, numpy as np\ndef fit_line(xs, ys):\n    return {call}"
    result = submit(code, catalog.find("fit_line"))
    assert (result.verdict, result.line) == ("rule_violation", 3)
    assert result.traceback[0].text == f"return {call}"


@pytest.mark.parametrize("product", ["np.array(A) @ v", "np.array(A).dot(v)"])
def test_banning_a_product_bans_its_operator_and_its_method(sandbox, catalog, product):
    problem = catalog.find("matrix-vector-product")
    code = f"import numpy as np\ndef {problem.function}(A, v):\n    return {product}\n"
    result = grade(sandbox, problem, code, hidden=False)
    assert (result.verdict, result.line) == ("rule_violation", 3)
