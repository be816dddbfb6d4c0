"""Where the .m references and the data live: inside the package in a wheel, at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

MATLAB_REF = _ROOT / "matlab_ref"
DATA = _ROOT / "data"
