"""The genesis as the player has set it, which runs a moment ahead of the one in the frame."""

from dataclasses import dataclass, replace
from typing import Any

from components.commands import SetGenesis
from components.genesis import Genesis
from systems.view.view import View


@dataclass(slots=True)
class Draft:
    auto: bool = False  # whether the model level follows the machine
    picked: bool = False  # whether the player has chosen the model level since this was last cleared
    exact: bool = False  # the field holds a pattern cell for cell, so auto must not resize it unasked
    ten_second_level: int | None = None  # the machine's, once it is known
    _wanted: Genesis | None = None
    _sent: bool = True

    def genesis(self, view: View) -> Genesis:
        return self._wanted or view.frame.genesis

    def edit(self, view: View, **changes: Any) -> None:
        """Show a change while a slider or the cue is still held. Raises InputError for a value out of range."""
        self.propose(view, replace(self.genesis(view), **changes))

    def propose(self, view: View, genesis: Genesis) -> None:
        if view.frame.counter == 0 and genesis != self.genesis(view):
            self._wanted, self._sent = genesis, False

    def commit(self, view: View) -> None:
        if self._wanted and not self._sent:
            view.driver.send(SetGenesis(self._wanted))
        self._sent = True

    def set(self, view: View, **changes: Any) -> None:
        self.edit(view, **changes)
        self.commit(view)

    def pick_model_level(self, view: View, level: int | None) -> None:
        """None is auto."""
        self.auto, self.picked = level is None, True
        if (level := self.ten_second_level if level is None else level) is not None:
            self.set(view, model_level=level)

    def taken(self, view: View) -> bool:
        """Whether this frame is the first with the player's change in it."""
        return view.frame.genesis == self._wanted

    def follow(self, view: View) -> None:
        """Let go once the universe has taken the change, has refused it, or has started."""
        answered = self.taken(view) or any(event.kind == "refused" for event in view.events)
        if view.frame.counter > 0 or (self._sent and answered):
            self._wanted, self._sent = None, True
