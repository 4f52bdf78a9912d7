"""The flags that choose mods, which most commands share."""

import argparse
from collections.abc import Iterable
from typing import TYPE_CHECKING

from models.errors import InputError

if TYPE_CHECKING:
    from game.mods.choices import Selection
    from systems.registry import ModRecord, Registry


def add_mod_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("mods")
    group.add_argument(
        "--mod", action="append", default=[], metavar="PATH_OR_ID", help="run this mod, as trusted code (repeatable)"
    )
    group.add_argument(
        "--mod-setting", action="append", default=[], metavar="MOD.NAME=VALUE", help="set a mod's setting (repeatable)"
    )
    group.add_argument("--no-mods", action="store_true", help="load no mod, even those that are enabled or named")


def selection_from(args: argparse.Namespace) -> "Selection":
    from game.mods.choices import Selection
    from game.mods.source import mod_name

    if args.no_mods:
        return Selection(no_mods=True)
    selection = Selection(list(args.mod))
    for text in args.mod_setting:
        place, equals, value = text.partition("=")
        mod, _, name = place.partition(".")
        if not (equals and mod and name):
            raise InputError(f"--mod-setting takes MOD.NAME=VALUE, not {text!r}")
        selection.settings.setdefault(mod_name(mod), {})[name.strip()] = value.strip()
    return selection


def registry_from(args: argparse.Namespace, base: "Registry | None" = None, enabled: bool = False) -> "Registry":
    """The game with the mods that are named, and if asked, those that the player has enabled."""
    from game.mods.choices import read_choices
    from game.mods.loading import load_selection

    return load_selection(selection_from(args), base, read_choices() if enabled and not args.no_mods else None)


def registry_for_run(
    args: argparse.Namespace, records: "Iterable[ModRecord]", base: "Registry | None" = None
) -> "Registry":
    from game.mods.loading import load_for_run

    return load_for_run(records, base, selection_from(args))
