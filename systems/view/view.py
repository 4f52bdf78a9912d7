"""What the view systems share, and their base class."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, TypeVar

import esper

if TYPE_CHECKING:
    from components.events import Event
    from components.frame import Frame
    from systems.registry import Registry
    from systems.view.driver import Driver
    from systems.view.stage.stage import Stage

R = TypeVar("R")


class Layout(StrEnum):
    TORUS = "torus"
    FIELD = "field"


class Lens(StrEnum):
    NONE = "none"
    DENSITY = "density"
    DATA_MATTER = "data-matter"
    GAS_HEAT = "gas-heat"
    STAR_AGE = "star-age"


@dataclass(slots=True)
class Look:
    """The player's choices about picture and sound."""

    layout: Layout = Layout.TORUS
    lens: Lens = Lens.NONE
    quality: float | None = None  # 0 to 1, or None to follow the machine
    reduced_flash: bool = False
    volume: float = 0.6
    ui_scale: float = 1.0


@dataclass(slots=True)
class Focus:
    """Entity ids, or 0 for none."""

    selected: int = 0
    hovered: int = 0
    followed: int = 0  # the well or galaxy that the camera keeps in the middle


@dataclass(slots=True, eq=False)
class View:
    stage: Stage
    driver: Driver
    registry: Registry
    frame: Frame  # the newest
    events: tuple[Event, ...] = ()  # those met going forwards since the last drawn frame
    flip_seconds: float = 0.0  # how long `frame` is expected to stay the newest while playing; 0 asks for no easing
    time: float = 0.0  # seconds of drawn time
    dt: float = 0.0
    look: Look = field(default_factory=Look)
    focus: Focus = field(default_factory=Focus)
    resources: dict[type, Any] = field(default_factory=dict)

    def resource(self, kind: type[R]) -> R:
        """The one object of this kind that view systems share, made with no arguments on first use."""
        if kind not in self.resources:
            self.resources[kind] = kind()
        return self.resources[kind]


class ViewSystem(esper.Processor):
    """Runs on the main thread once a drawn frame, and joins no esper world."""

    def enter(self, view: View) -> None:
        """Build scene nodes, before the first frame."""

    def process(self, view: View) -> None:
        """Show `view.frame`, or act on the player's input."""

    def leave(self, view: View) -> None:
        """Remove what `enter` built."""
