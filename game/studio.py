"""The game's own picture of any frame, with no HUD and no display."""

from collections.abc import Iterable
from typing import Self

from PIL import Image

from components.events import Event
from components.frame import Frame
from components.genesis import Genesis
from components.pace import Pace
from game.builtin import simulation_registry
from game.display import Display
from models.errors import InputError
from systems.mod import BUILT_IN, Mod
from systems.registry import Registry
from systems.view.stage import plugin as stage
from systems.view.stage.camera import Pose
from systems.view.view import Layout, Lens, Look, View

LEAST_SIDE, MOST_SIDE = 16, 8192  # pixels


def stage_registry() -> Registry:
    """The built-in simulation and everything that draws it."""
    registry = simulation_registry()
    stage.setup(Mod(BUILT_IN, registry))
    return registry


def check_size(size: tuple[int, int]) -> None:
    if not all(LEAST_SIDE <= side <= MOST_SIDE for side in size):
        raise InputError(f"a picture's sides must be from {LEAST_SIDE} to {MOST_SIDE} pixels, not {size[0]}x{size[1]}")


class Studio:
    """Draws frames at one size. It holds the process's one Display, so it cannot stand beside a window."""

    def __init__(self, frame: Frame, size: tuple[int, int], registry: Registry | None = None) -> None:
        check_size(size)
        self._display = Display(registry or stage_registry(), _Unplayed(), frame, size, offscreen=True, look=Look())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._display.close()

    @property
    def view(self) -> View:
        return self._display.view

    def still(
        self, frame: Frame, layout: Layout = Layout.TORUS, pose: Pose | None = None, lens: Lens = Lens.NONE
    ) -> Image.Image:
        """The frame as it stands once everything has settled."""
        self.view.look.layout, self.view.look.lens, self.view.stage.camera.pose = layout, lens, pose or Pose()
        return self.shoot(frame, 0.0)

    def shoot(self, frame: Frame, dt: float, events: Iterable[Event] = (), flip_seconds: float = 0.0) -> Image.Image:
        """The next picture of a film, `dt` seconds after the last. Give the same frame until its flip is over."""
        self._display.draw(frame, events, flip_seconds, dt)
        return self._display.picture()


class _Unplayed:
    """The driver of a universe that is only looked at."""

    pace, direction, readiness, can_return = Pace(), 0, 1.0, False
    failed_wells: frozenset[int] = frozenset()

    def begin(self, genesis: Genesis) -> None: ...
    def return_to_parent(self) -> None: ...
    def send(self, command: object) -> None: ...
    def play(self, direction: int = 1) -> None: ...
    def step(self, flips: int = 1) -> None: ...
    def seek(self, counter: int) -> None: ...
