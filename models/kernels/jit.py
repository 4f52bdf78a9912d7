"""The one way that a kernel is compiled."""

import re
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar
from weakref import WeakSet

import numba
import platformdirs
import xxhash
from numba.core import caching

F = TypeVar("F", bound=Callable[..., Any])

_OWN_IMPORT = re.compile(rb"^from ((?:models|components)[\w.]*) import", re.MULTILINE)
_kernels: WeakSet[Callable[..., Any]] = WeakSet()


def kernel(function: F) -> F:
    """Compile on first use, and keep the code in the user's cache.

    It releases the GIL, so that the window never waits on it. It has no `fastmath`, which would change bits
    from one CPU to another. Division by zero gives infinity, since a check would stop loops from vectorising.
    """
    _kernels.add(function)
    return numba.njit(cache=True, nogil=True, error_model="numpy")(function)


class _Locator(caching.UserWideCacheLocator):  # type: ignore[misc]
    """numba notices a change only in a kernel's own file, so the folder is named after all that the file draws on.

    The game's own kernels do not go by their place, so that moving the game compiles nothing.
    """

    def __init__(self, function: FunctionType, file: str) -> None:
        super().__init__(function, file)
        place = "" if function.__module__.startswith("models.") else self.get_suitable_cache_subpath(file)
        key = xxhash.xxh3_64_hexdigest(b"".join([numba.__version__.encode(), *sorted(_sources(Path(file)))]))
        self._cache_path = str(platformdirs.user_cache_path("pulsecore", appauthor=False) / "kernels" / key / place)

    @classmethod
    def from_function(cls, function: FunctionType, file: str) -> object:
        return super().from_function(function, file) if function in _kernels else None


_locators = caching.CacheImpl._locator_classes
_locators.insert(_locators.index(caching.UserProvidedCacheLocator), _Locator)  # before numba's own, after the mods'


@cache
def _sources(path: Path) -> frozenset[bytes]:
    text = path.read_bytes()
    specs = (find_spec(name.decode()) for name in _OWN_IMPORT.findall(text))
    return frozenset([text]).union(*(_sources(Path(spec.origin)) for spec in specs if spec and spec.origin))
