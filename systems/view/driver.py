"""What view systems may ask of whatever plays the universe. Every call returns at once."""

from typing import Protocol

from components.genesis import Genesis
from components.pace import Pace


class Driver(Protocol):
    pace: Pace

    @property
    def direction(self) -> int:
        """1 while playing, −1 while reversing, 0 while paused or at an end."""

    @property
    def readiness(self) -> float:
        """From 0 to 1 as the kernels compile. The player can paint meanwhile; the clock waits."""

    @property
    def can_return(self) -> bool:
        """Whether this universe has a parent to go back to."""

    @property
    def failed_wells(self) -> frozenset[int]:
        """The wells of this universe whose child was played and failed."""

    def return_to_parent(self) -> None:
        """Go back to the parent, at its final well."""

    def begin(self, genesis: Genesis) -> None:
        """Leave this universe for a new one, before its Start."""

    def send(self, command: object) -> None:
        """Queue a command. One that is refused comes back as a `refused` event with a `message`."""

    def play(self, direction: int = 1) -> None:
        """Run forwards (1) or in Reverse (−1) at the pace, or pause (0). Forwards from the genesis is Start."""

    def step(self, flips: int = 1) -> None:
        """Pause, and move this many flips on, or back if negative."""

    def seek(self, counter: int) -> None:
        """Go to a counter. A later call replaces one that is still on its way."""
