"""The whole standard library is frozen, since nobody knows what a mod will import."""

import pkgutil
import sys
import sysconfig
from collections.abc import Collection, Iterator
from pathlib import Path

_NEVER_IMPORTED = {"__main__", "test", "tests"}


def standard_modules(left_out: Collection[str]) -> list[str]:
    """With every package's modules, at any depth."""
    folder = Path(sysconfig.get_path("stdlib"))
    return [name for top in sorted(sys.stdlib_module_names - {*left_out}) for name in _within(top, folder / top)]


def _within(name: str, folder: Path) -> Iterator[str]:
    yield name
    for module in pkgutil.iter_modules([str(folder)]):
        if module.name not in _NEVER_IMPORTED:
            yield from _within(f"{name}.{module.name}", folder / module.name)
