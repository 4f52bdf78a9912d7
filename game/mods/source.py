"""A mod as it lies on disk. Reading one never runs it."""

import ast
import os
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import decode_source
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
import xxhash
from packaging.specifiers import SpecifierSet

from game.mods.failure import Line, ModError, cause_of, report
from systems.mod import BUILT_IN

API_VERSION = 1  # raise it when a public name is added; none is ever taken away
MOST_FILES, MOST_BYTES = 2000, 16 * 2**20  # of Python in one mod
_DECLARED = {"NAME": (str, "text"), "VERSION": (str, "text"), "API": (int, "a whole number")} | {
    "REQUIRES": (list[str] | str, 'a list such as ["other", "another>=1.2"]')
}
_NAME = re.compile(r"""^NAME *= *["'](.+?)["']""", re.MULTILINE)
_REQUIREMENT = re.compile(r"([^<>=!~]*)(.*)", re.DOTALL)


@dataclass(frozen=True, slots=True, eq=False)
class Source:
    name: str
    root: Path  # its file, or its package's folder
    module: str = ""  # the name that it must be imported by, if it is installed with pip
    entry: str = "setup"
    version: str = "0"
    about: str = ""
    requires: tuple[tuple[str, SpecifierSet], ...] = ()
    digest: str = ""
    words: frozenset[str] = frozenset()  # all that its text holds
    problem: ModError | None = None  # why it cannot be loaded

    @property
    def main_file(self) -> Path:
        return main_file(self.root)


def mod_name(text: str) -> str:
    """Mods are known by names such as dark_energy, however their files or their players spell them."""
    return re.sub(r"\W+", "_", text.strip().lower()).strip("_") or "mod"


def main_file(root: Path) -> Path:
    return root / "__init__.py" if root.is_dir() else root


def is_python(path: Path) -> bool:
    """Hidden files are editors' and archivers' leavings."""
    return path.suffix.lower() == ".py" and not path.name.startswith(".")


def python_files(root: Path) -> list[Path]:
    """At most one more than a mod may have. A package's tests are no part of it."""
    return sorted(islice(_walk(root), MOST_FILES + 1)) if root.is_dir() else [root]


def read_source(root: Path, name: str = "", module: str = "", entry: str = "setup") -> Source:
    """Whatever is wrong with it becomes its `problem`, so that one bad file hides no other mod."""
    name = mod_name(name or (root.name if root.is_dir() else root.stem))
    try:
        texts = _texts(name, root)
        if declared_name := _NAME.search(texts[main_file(root)]):  # it stays the same mod while it does not parse
            name = mod_name(declared_name[1])
        tree = _parse(name, main_file(root), texts[main_file(root)])
        declared = _declarations(name, main_file(root), tree)
        name = mod_name(declared.get("NAME", name))
        if name == BUILT_IN:
            raise ModError(f"mod {name}: that is the game's own name, so {root.name} needs another", name)
        if declared.get("API", API_VERSION) > API_VERSION:
            newer = f"it is written for API {declared['API']}, and this game has {API_VERSION}: update the game"
            raise ModError(f"mod {name}: {newer}", name)
        requires = _requirements(name, declared.get("REQUIRES", []))
    except ModError as problem:
        return Source(name, root, module, entry, problem=problem)
    # Line ends and the name of the file or folder are left out, so a mod is the same wherever it was saved.
    named = [(path.relative_to(root).as_posix(), text) for path, text in texts.items()]
    return Source(
        name, root, module, entry,
        version=declared.get("VERSION", "0"),
        about=(ast.get_docstring(tree) or "").partition("\n\n")[0].replace("\n", " "),
        requires=requires,
        digest=xxhash.xxh3_64_hexdigest(msgspec.json.encode(sorted(named))),
        words=frozenset(word for text in texts.values() for word in re.findall(r"\w+", text)),
    )  # fmt: skip


def _walk(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name.isidentifier()]  # no other can be imported from
        yield from filter(is_python, (Path(folder, name) for name in names if not name.startswith("test_")))


def _texts(name: str, root: Path) -> dict[Path, str]:
    if root.is_dir() and not os.path.exists(main_file(root)):  # noqa: PTH110 (Path's raises if it may not look)
        raise ModError(f"mod {name}: the folder {root.name} has no __init__.py", name)
    texts, paths = {}, python_files(root)
    try:
        if len(paths) > MOST_FILES or sum(path.stat().st_size for path in paths) > MOST_BYTES:
            limit = f"{MOST_FILES:,} files and {MOST_BYTES >> 20} MB"
            raise ModError(f"mod {name}: a mod may have at most {limit} of Python", name)
        for path in {main_file(root), *paths}:
            texts[path] = decode_source(path.read_bytes())
    except OSError as error:
        raise ModError(f"mod {name}: {error.filename}: {error.strerror}", name) from None
    except (SyntaxError, UnicodeDecodeError):
        raise ModError(f"mod {name}: {path.name} is not UTF-8 text: save it as UTF-8", name) from None
    return texts


def _parse(name: str, path: Path, text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):  # they are for when it is loaded
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise report(name, "import", cause_of(error), Line(path, getattr(error, "lineno", None) or 1)) from None


def _declarations(name: str, path: Path, tree: ast.Module) -> dict[str, Any]:
    found = {}
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(word)], value) | ast.AnnAssign(ast.Name(word), _, value) if (
                word in _DECLARED and value
            ):
                kind, described = _DECLARED[word]
                try:
                    found[word] = msgspec.convert(ast.literal_eval(value), kind)
                except (ValueError, TypeError, msgspec.ValidationError):
                    cause = f"{word} must be {described}, written out"
                    raise report(name, "import", cause, Line(path, statement.lineno)) from None
    return found


def _requirements(name: str, declared: list[str] | str) -> tuple[tuple[str, SpecifierSet], ...]:
    found = []
    for text in [declared] if isinstance(declared, str) else declared:
        _, other, versions, *_ = _REQUIREMENT.split(text)
        try:
            found.append((mod_name(other), SpecifierSet(versions, prereleases=True)))
        except ValueError:
            raise ModError(f"mod {name}: REQUIRES has {text!r}, which is not like 'other>=1.2'", name) from None
    return tuple(found)
