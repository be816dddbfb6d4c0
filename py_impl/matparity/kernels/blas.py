"""Keeping BLAS to one thread while kernels spread their own blocks over the cores."""

from contextlib import AbstractContextManager

import scipy.linalg  # noqa: F401  Numba's np.dot calls SciPy's BLAS, which must be loaded before it can be found.
from threadpoolctl import ThreadpoolController

_controller = ThreadpoolController()


def single_threaded_blas() -> AbstractContextManager[object]:
    """Besides being faster here, this keeps the rounding of products independent of the number of cores."""
    return _controller.limit(limits=1, user_api="blas")
