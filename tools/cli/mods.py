"""`pulsecore mods`: lists, enables, makes and checks mods."""

import argparse
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tools.cli.modding import add_mod_arguments, selection_from

if TYPE_CHECKING:
    from systems.schedule import Slot

FAILED = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", required=True)
    listing = actions.add_parser("list", help="list the mods, and the schedule with those that are on")
    listing.add_argument("--views", action="store_true", help="list the view systems too")
    listing.set_defaults(act=_list)
    new = actions.add_parser("new", help="make a working mod, with a test")
    new.add_argument("folder", type=Path, metavar="DIR")
    new.set_defaults(act=_new)
    check = actions.add_parser("check", help="check that a mod gives the same universe twice, and across a restore")
    check.add_argument("checked", nargs="+", metavar="MOD", help="a path, or an installed mod's name")
    check.add_argument("--model-level", type=int, help="(default 4)")
    check.add_argument("--level", type=float, default=28, help="(default 28)")
    check.add_argument("--seed", type=int, default=1, help="(default 1)")
    check.set_defaults(act=_check)
    for action in (listing, check):
        add_mod_arguments(action)
    for word, does in (("enable", "have the game run an installed mod, as trusted code"), ("disable", "stop that")):
        switch = actions.add_parser(word, help=does)
        switch.add_argument("name", metavar="NAME")
        switch.set_defaults(act=_switch, on=word == "enable")


def main(args: argparse.Namespace) -> int | None:
    return args.act(args)


def _list(args: argparse.Namespace) -> None:
    from game.mods.choices import Choices, read_choices
    from game.mods.finding import installed, listed, mods_folder
    from game.mods.loading import Loader, selected
    from game.window import game_registry

    selection, among = selection_from(args), installed()
    choices = Choices() if selection.no_mods else read_choices()
    chosen = selected(selection, choices.enabled, among)
    loaded = Loader(game_registry(), whole=True).load(chosen, choices.settings, selection.settings)
    print(f"Mods (put your own in {mods_folder()})")
    for source in sorted({*among, *chosen}, key=listed):
        host = loaded.hosts.get(source.name) if source in chosen else None
        state = "on" if host else "failed" if source in chosen else "off"
        title = f"{source.name} {source.version}".removesuffix(" 0")
        print(f"  {state:7}{title:20}  {source.about}".rstrip())
        notes = [str(failure) for failure in loaded.failures if source in chosen and source.name in failure.mods]
        notes = notes or [str(source.problem)] * bool(source.problem)
        for note in [*notes, *(f"{name} = {value}" for name, value in (host.values if host else {}).items())]:
            print(f"{'':11}{note}")
    _print_schedule("once a flip", loaded.registry.schedule())
    if args.views:
        _print_schedule("once a drawn frame", loaded.registry.view_schedule())
    for name, host in loaded.hosts.items():
        part = host.part
        tables = {
            "views": [slot.name for slot in part.views], "forces": part.forces, "rules": part.rules, "laws": part.laws,
            "components": part.components, "columns": part.body_columns | part.cell_columns,
            "commands": part.commands, "hears": part.handlers, "tools": part.tools, "panels": part.panels,
            "plots": part.plots, "keys": part.keys,
        }  # fmt: skip
        if lines := [f"  {title:12}{', '.join(names)}" for title, names in tables.items() if names]:
            print(f"\nAlso from {name}", *lines, sep="\n")


def _print_schedule(when: str, slots: "Iterable[Slot[Any]]") -> None:
    from systems.mod import BUILT_IN

    print(f"\nSchedule, {when}")
    for slot in slots:
        origin = "" if slot.mod == BUILT_IN else slot.mod + f", in place of {slot.replaces}" * bool(slot.replaces)
        print(f"  {slot.name:24}{origin}".rstrip())


def _new(args: argparse.Namespace) -> None:
    from game.mods.scaffold import new_mod

    mod, test = new_mod(args.folder)
    folder = shlex.quote(str(args.folder))
    print(f"Wrote {mod} and {test.name}.")
    print(f"  pulsecore --mod {folder}      plays it, and takes up each change as you save")
    print(f"  pulsecore mods check {folder} checks that it is reproducible")
    print(f"  pytest {folder}               runs its test")


def _check(args: argparse.Namespace) -> int | None:
    from components.genesis import Genesis
    from game.mods.checking import CHECKED_LEVEL, check_mods
    from game.mods.loading import load_selection
    from game.window import game_registry

    genesis = Genesis(args.level, CHECKED_LEVEL if args.model_level is None else args.model_level, args.seed)
    selection = selection_from(args)
    selection.mods += args.checked
    registry = load_selection(selection, game_registry(), whole=True)
    names = ", ".join(mod.name for mod in registry.mods)
    if difference := check_mods(registry, genesis):
        print(f"{names}: not reproducible: {difference}", file=sys.stderr)
        return FAILED
    print(f"{names}: the same twice and across restores, for all {genesis.timeline.source} flips")
    return None


def _switch(args: argparse.Namespace) -> None:
    from game.mods.choices import read_choices, write_choices
    from game.mods.finding import installed, mods_folder, named
    from game.mods.source import mod_name
    from models.errors import InputError

    choices, name = read_choices(), mod_name(args.name)
    if args.on or name not in choices.enabled:
        among = installed()
        source = named(args.name, among)[0]
        if source not in among:
            raise InputError(f"only an installed mod can be enabled: put {source.root.name} in {mods_folder()}")
        name = source.name
    choices.switch(name, args.on)
    write_choices(choices)
    print(f"{name} is {'on: it is trusted code, and can do whatever you can' if args.on else 'off'}")
