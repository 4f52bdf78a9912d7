"""The names that players give to runs, bookmarks and patterns."""

import re
from itertools import count
from pathlib import Path

MAX_NAME_LENGTH = 80
_STEM_LENGTH = 50  # at four bytes a letter, still within a file name's 255


def clean_name(name: str) -> str:
    return "".join(filter(str.isprintable, name.strip()[:MAX_NAME_LENGTH])).strip()


def stem_for(name: str) -> str:
    """Only a name's letters, digits and inner hyphens reach a file's."""
    return " ".join(re.findall(r"\w[\w-]*", name))[:_STEM_LENGTH].strip()


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """In a folder, which is made if need be. A name that is taken gets a number."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"{stem}{f' {n}' * (n > 1)}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists())
