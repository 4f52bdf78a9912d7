"""Brings the model level to the machine's Ten-Second Level, when the player has left it on auto."""

import subprocess

from components.genesis import Genesis
from game import machine
from game.interface.preferences import Preferences
from game.launching import launch_module
from systems.view.hands.draft import Draft
from systems.view.hands.pointer import Pointer
from systems.view.view import View, ViewSystem

SOFTWARE_LIMIT = 8  # the finest model level that is drawn smoothly with no GPU


class ModelLevelSystem(ViewSystem):
    """Another process measures it, so that the window neither waits for that nor outlives it."""

    _measuring: subprocess.Popen[bytes] | None = None
    _measured: int | None = None

    def process(self, view: View) -> None:
        draft, driver = view.resource(Draft), view.driver
        if draft.picked:
            draft.picked = False
            view.resource(Preferences).change(model_level=None if draft.auto else draft.genesis(view).model_level)
        if not draft.auto or draft.ten_second_level is not None:
            return
        self._measured = self._measured or self._measure(idle=driver.readiness >= 1 and not driver.direction)
        if self._measured is not None and view.resource(Pointer).grip is None:
            level = min(self._measured, SOFTWARE_LIMIT) if view.stage.quality.software else self._measured
            draft.ten_second_level = level
            if not draft.exact and not driver.direction:
                draft.set(view, model_level=level)

    def leave(self, view: View) -> None:
        self._stop()

    def _stop(self) -> None:
        if self._measuring:
            self._measuring.kill()
            self._measuring.communicate()
            self._measuring = None

    def _measure(self, idle: bool) -> int | None:
        """A busy machine would measure low, so it starts again after any play."""
        if not idle:
            self._stop()
        elif self._measuring is None:
            if level := machine.remembered_level():
                return level
            self._measuring = launch_module(machine.__name__, stdout=subprocess.PIPE, start_new_session=True)
        elif self._measuring.poll() is not None:
            (printed, _), self._measuring = self._measuring.communicate(), None
            return int(printed or Genesis().model_level)
        return None
