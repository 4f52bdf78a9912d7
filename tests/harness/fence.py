"""Keeps random input inside its scratch home, and the game quick. Runs inside the game."""

import os

from game.display import Display
from game.home import home
from game.interface.files import FileDialog
from game.library.panels import actions
from game.library.shelf import Library
from systems.view.hands.draft import Draft
from tools.editor.exporting import Exports
from tools.editor.panels import export

FINEST = 4  # model level
HASTE = 4  # of a dive's flight, during which there is nothing to click
deleted = set()  # the ids of the runs that were deleted on purpose


def within(path):
    return path if os.path.realpath(path).startswith(str(home())) else home()


def put_up(view):
    enter, choose = FileDialog._enter, FileDialog._choose
    pick, delete, draw = Draft.pick_model_level, Library.delete, Display.draw
    FileDialog._enter = lambda dialog, folder: enter(dialog, within(folder))
    FileDialog._choose = lambda dialog, view, path: choose(dialog, view, within(path))
    Draft.pick_model_level = lambda draft, view, level: pick(draft, view, level and min(level, FINEST))
    Library.delete = lambda library, path: deleted.add(path.stem) or delete(library, path)
    Display.draw = lambda *args: draw(*args[:-1], args[-1] * (HASTE if view.stage.in_flight else 1))
    actions.launch = lambda *words, **options: None
    export.export_path = lambda manifest, suffix, folder: home() / f"export{suffix}"
    Exports.start = lambda *order: None
    view.stage.base.userExit = lambda: None
