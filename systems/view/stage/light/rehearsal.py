"""Compiles the light's kernels while the player paints."""

from dataclasses import replace

import numpy as np

from components.frame import Frame
from components.tables import Bodies
from models.matter import State
from systems.view.stage.light.matter import Subject, matter_plate
from systems.view.stage.light.window import Window
from systems.view.view import Lens


def rehearse_light(frame: Frame) -> None:
    whole = {name: np.arange(2, dtype=np.uint32) for name in ("u", "y", "id", "colour")}
    real = {name: np.ones(2, np.float32) for name in ("vu", "vy", "mass", "heat", "since", "until", "suns")}
    bodies = Bodies(state=np.array([State.GAS, State.STAR], np.uint8), **whole, **real)
    for lens in (Lens.NONE, Lens.DENSITY):
        matter_plate(Subject(replace(frame, bodies=bodies), lens, Window(0.0, 0.0, 0.1, 0.1)), None)
