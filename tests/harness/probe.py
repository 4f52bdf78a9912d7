"""Runs the real command line, and answers a test's questions between drawn frames.

    python -m tests.harness.probe FD [ARGUMENT...]

A question is a Python expression. It sees `view`, `frame`, `display`, `np`, `imgui`, `drawn` (frames so far),
`places` (named widgets, in points), `audit`, and each of the view's resources by its class's name.
"""

import sys
from multiprocessing.connection import Connection

import numpy as np
from imgui_bundle import imgui

from game.display import Display
from systems.view.hud.gui import widgets
from tests.harness.audit import Audit
from tools.cli.main import main

IDLE = 0.2  # seconds that a frame waits for a question, so that a window left alone leaves the machine to others
RENDERED = 12  # one frame in this many reaches OpenGL, which is most of the cost; the view systems run in all


def listen(connection):
    draw, audit = Display.draw, Audit()
    names = {"np": np, "imgui": imgui, "places": widgets.places, "audit": audit, "drawn": 0, "rendered": RENDERED}

    def draw_and_answer(display, *args, **kwargs):
        audit.texts.clear()
        display.view.stage.base.win.get_gsg().active = names["drawn"] % names["rendered"] == 0
        draw(display, *args, **kwargs)
        names["drawn"] += 1
        if connection.poll(IDLE):
            view = display.view
            names.update({kind.__name__: value for kind, value in view.resources.items()})
            names.update(view=view, frame=view.frame, display=display)
            try:
                connection.send((True, eval(connection.recv(), names)))
            except EOFError:
                display.closed = True
            except Exception as error:
                connection.send((False, repr(error)))

    Display.draw = draw_and_answer


if __name__ == "__main__":
    listen(Connection(int(sys.argv[1])))
    sys.exit(main(sys.argv[2:]))
