"""The one way that a kernel is compiled."""

import re
import sys
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import numba
import platformdirs
import xxhash

F = TypeVar("F", bound=Callable[..., Any])

_OWN_IMPORT = re.compile(rb"^from ((?:models|components)[\w.]*) import", re.MULTILINE)


def kernel(function: F) -> F:
    """Compile on first use, and keep the code in the user's cache.

    It releases the GIL, so that the window never waits on it. It has no `fastmath`, which would change bits
    from one CPU to another. Division by zero gives infinity, since a check would stop loops from vectorising.
    """
    # numba notices a change only in a kernel's own file, so the folder is named after all that the file draws on.
    sources = _sources(Path(sys.modules[function.__module__].__file__ or ""))
    key = xxhash.xxh3_64_hexdigest(b"".join(sorted(sources)))
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(platformdirs.user_cache_path("pulsecore", appauthor=False) / "kernels" / key)
    try:
        return numba.njit(cache=True, nogil=True, error_model="numpy")(function)
    finally:
        numba.config.CACHE_DIR = usual


@cache
def _sources(path: Path) -> frozenset[bytes]:
    text = path.read_bytes()
    specs = (find_spec(name.decode()) for name in _OWN_IMPORT.findall(text))
    return frozenset([text]).union(*(_sources(Path(spec.origin)) for spec in specs if spec and spec.origin))
