"""Uses each of the light's kernels once, so that they can be compiled ahead."""

from components.frame import Frame
from systems.view.stage.light.field import field_plate
from systems.view.stage.light.matter import Subject, matter_plate
from systems.view.stage.light.window import Window
from systems.view.view import Lens


def rehearse_light(frame: Frame) -> None:
    """The frame must have bodies."""
    field_plate(frame.cells, field_plate(frame.cells, None))
    for lens in (Lens.NONE, Lens.DENSITY):
        matter_plate(Subject(frame, lens, Window(0.5, 0.5, 0.9, 0.9), flat=True), None)
