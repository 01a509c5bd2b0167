"""NumPy, which every solution may use."""

from judge.sandbox.runtime import Runtime


class NumPy(Runtime):
    package = "numpy"
    title = "NumPy"
    is_installed = True
    modules = (
        *("numpy.char", "numpy.fft", "numpy.linalg", "numpy.ma", "numpy.polynomial"),
        *("numpy.random", "numpy.rec", "numpy.strings", "numpy.typing"),
    )

    def warm_up(self) -> None:
        import numpy as np

        # OpenBLAS maps its work area on first use, which must not count against a learner.
        np.ones((128, 128)) @ np.ones((128, 128))
        # `from numpy import *` would also load NumPy's build and test tools, which can't run here.
        np.__all__[:] = [name for name in np.__all__ if name in vars(np)]
