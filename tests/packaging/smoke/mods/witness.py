"""Writes what the window shows to `witness.json` each frame, for a test that cannot reach inside the game."""

import json
from pathlib import Path

from numba.core import event

import pulsecore
from systems.view.hud.gui import widgets

REPORT = Path(__file__).parents[1] / "witness.json"
COMPILED = event.RecordingListener()


class Witness(pulsecore.ViewSystem):
    drawn = 0

    def process(self, view):
        frame, self.drawn = view.frame, self.drawn + 1
        seen = {
            "drawn": self.drawn,
            "ready": view.driver.readiness == 1,
            "painted": bool(frame.cells.painted.any()),
            "ended": frame.counter == frame.timeline.final_well,
            "selected": bool(view.focus.selected),
            "generation": frame.genesis.generation,
            "in_flight": view.stage.in_flight,
            "places": widgets.places,
            "compiled": sorted({repr(heard.data["dispatcher"]) for _, heard in COMPILED.buffer}),
        }
        REPORT.with_suffix(".new").write_text(json.dumps(seen))
        REPORT.with_suffix(".new").replace(REPORT)


def setup(mod):
    event.register("numba:compile", COMPILED)
    mod.view(Witness, phase=pulsecore.ViewPhase.CLOSE)
