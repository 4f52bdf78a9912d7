"""The universe's place in its life, and the figures kept beside it."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Clock:
    counter: int = 0  # 0 before Start, 1 at it, and one more each flip
    stop: int = 0  # the counter that it may run to: the final well after Start, the Source after Continue
    harmonic: int = 0
    scale: float = 1.0  # Dilation Toward the Final Well


@dataclass(slots=True)
class Figures:
    """The latest value of each plotted figure, by name. A run keeps them for every flip."""

    values: dict[str, float] = field(default_factory=dict)
