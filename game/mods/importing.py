"""Imports a mod afresh. Neither Python's cache nor numba's may hand back the code of an earlier version."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

import platformdirs
from numba.core import caching

from game.mods.source import Source

_loaded: dict[str, tuple[Source, str]] = {}  # each with its stamp, by the name of its module


class _Loader(SourceFileLoader):
    """Bytecode files go by a source's size and its time in whole seconds, which a quick edit leaves as they were."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in _loaded:
            source = _loaded[name][0]
            folders = [str(source.root)] if source.root.is_dir() else None
            loader = _Loader(name, str(source.main_file))
            return spec_from_file_location(name, source.main_file, loader=loader, submodule_search_locations=folders)
        spec = PathFinder.find_spec(name, path) if _owner(name) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        return spec


class _KernelLocator(caching.UserWideCacheLocator):  # type: ignore[misc]
    """numba goes by a kernel's own file alone. A mod's goes by the stamp of all that may be compiled into it."""

    def __init__(self, function: FunctionType, file: str) -> None:
        super().__init__(function, file)
        self._stamp = _loaded[_owner(function.__module__)][1]
        cache = platformdirs.user_cache_path("pulsecore", appauthor=False)
        self._cache_path = str(cache / "mods" / self.get_suitable_cache_subpath(file))

    def get_source_stamp(self) -> str:
        return self._stamp

    @classmethod
    def from_function(cls, function: FunctionType, file: str) -> object:
        return super().from_function(function, file) if _owner(function.__module__ or "") else None


@contextmanager
def imported(source: Source, stamp: str) -> Iterator[ModuleType]:
    """If this fails, or the block does, the version that was loaded before stays."""
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
        caching.CacheImpl._locator_classes.insert(0, _KernelLocator)
    name = source.module or _module_name(source)
    before, modules = _loaded.get(name), _forget(name)
    _loaded[name] = source, f"{name} {stamp}"
    invalidate_caches()
    try:
        yield import_module(name)
    except BaseException:
        _forget(name)
        sys.modules.update(modules)
        _loaded.update({name: before} if before else {})
        raise


def _module_name(source: Source) -> str:
    """Its own, so that others can import it, unless that would hide a real module."""
    if source.name in _loaded:
        return source.name
    if source.name in sys.modules:
        origin = getattr(sys.modules[source.name], "__file__", None)
    elif spec := find_spec(source.name):
        origin = spec.origin
        if origin is None:  # any folder on the path passes for a package
            return source.name
    else:
        return source.name
    return source.name if origin and Path(origin).resolve() == source.main_file else f"pulsecore_mod_{source.name}"


def _owner(module: str) -> str:
    """The module of the mod that holds this one, if any does."""
    while module and module not in _loaded:
        module = module.rpartition(".")[0]
    return module


def _forget(name: str) -> dict[str, ModuleType]:
    _loaded.pop(name, None)
    return {key: sys.modules.pop(key) for key in list(sys.modules) if key == name or key.startswith(f"{name}.")}
