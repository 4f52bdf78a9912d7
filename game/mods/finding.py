"""Where mods are found: the player's folder, pip's entry points, the examples, and paths that are named."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from game.home import home
from game.mods.failure import ModError
from game.mods.source import Source, is_python, main_file, mod_name, read_source
from systems.schedule import did_you_mean

ENTRY_POINTS = "pulsecore.mods"
EXAMPLES = Path(__file__).resolve().parents[2] / "examples" / "mods"


def mods_folder() -> Path:
    return home().resolve() / "mods"


def folder_roots() -> list[Path]:
    paths = sorted(mods_folder().iterdir()) if mods_folder().is_dir() else []
    # Any folder is listed, so that one that was unpacked a level too deep is told what it lacks.
    return [path for path in paths if not path.name.startswith((".", "__")) and (path.is_dir() or _is_mod(path))]


def installed() -> list[Source]:
    """Those that can be enabled. Two may share a name, but a player's own hides an example."""
    found = [*map(read_source, folder_roots()), *map(_of_entry_point, _entry_points())]
    names = {source.name for source in found}
    found += [source for source in map(read_source, EXAMPLES.glob("*.py")) if source.name not in names]
    return found


def listed(source: Source) -> tuple[bool, str, Path]:
    """Its place in a list: the player's own come before the examples."""
    return source.root.parent == EXAMPLES, source.name, source.root


def named(text: str, among: list[Source]) -> list[Source]:
    """The mod at a path, or else those of a name."""
    path = Path(text).expanduser()
    if text and _is_mod(path):
        root = path.resolve()
        root = root.parent if root.name == "__init__.py" else root
        return [source for source in among if source.root == root] or [read_source(root)]
    if found := [source for source in among if source.name == mod_name(text.removesuffix(".py"))]:
        return found
    if text and path.exists():
        raise ModError(f"{text} is no mod: a mod is a .py file, or a folder with an __init__.py")
    hint = did_you_mean(mod_name(text), [source.name for source in among])
    raise ModError(f"there is no mod {text!r}{hint}: give its path, or put it in {mods_folder()}")


def _is_mod(path: Path) -> bool:
    try:
        return main_file(path).is_file() and is_python(main_file(path))
    except OSError:  # a folder that may not be read, or a name too long to be one
        return False


@cache
def _entry_points() -> list[EntryPoint]:
    return list(entry_points(group=ENTRY_POINTS))


def _of_entry_point(point: EntryPoint) -> Source:
    """Only the top package is looked up, since looking inside one would run it."""
    top, *inner = point.module.split(".")
    spec = find_spec(top)
    places = [] if spec is None else spec.submodule_search_locations or [spec.origin or ""]
    roots = [Path(place, *inner) for place in places]
    root = next((path for root in roots for path in (root, root.with_suffix(".py")) if _is_mod(path)), None)
    if root is None:
        name = mod_name(point.name)
        return Source(name, Path(point.module), problem=ModError(f"mod {name}: {point.module} is not installed", name))
    return read_source(root, point.name, point.module, point.attr or "setup")
