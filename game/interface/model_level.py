"""Brings the model level to the machine's Ten-Second Level, when the player has left it on auto."""

from threading import Thread

from game.interface.preferences import Preferences
from game.machine import ten_second_level
from systems.view.hands.draft import Draft
from systems.view.hands.pointer import Pointer
from systems.view.view import View, ViewSystem

SOFTWARE_LIMIT = 8  # the finest model level that is drawn smoothly with no GPU


class ModelLevelSystem(ViewSystem):
    _asked = False
    _measured: int | None = None

    def process(self, view: View) -> None:
        draft, driver = view.resource(Draft), view.driver
        if draft.picked:
            draft.picked = False
            view.resource(Preferences).change(model_level=None if draft.auto else draft.genesis(view).model_level)
        if not draft.auto or draft.ten_second_level is not None:
            return
        if not self._asked and driver.readiness >= 1 and not driver.direction:  # a busy machine would measure low
            self._asked = True
            Thread(target=self._measure, name="ten-second level", daemon=True).start()
        if self._measured is not None and view.resource(Pointer).grip is None:
            level = min(self._measured, SOFTWARE_LIMIT) if view.stage.quality.software else self._measured
            draft.ten_second_level = level
            if not draft.exact and not driver.direction:
                draft.set(view, model_level=level)

    def _measure(self) -> None:
        self._measured = ten_second_level()
