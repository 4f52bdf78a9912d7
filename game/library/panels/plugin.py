"""Registers the library and the lineage, and tells the player how saving and resuming are going."""

from concurrent.futures import Future

from game.library.panels import actions, library, lineage
from game.library.panels.browser import LIBRARY, LINEAGE, keeper
from systems.mod import Mod
from systems.view.hud.gui import cards, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.panel import Place, Placed, hud_shown, toggler
from systems.view.hud.toasts import Toasts
from systems.view.view import View, ViewSystem

_LIBRARY_WIDTH, _LINEAGE_WIDTH, _NOTICE_WIDTH = 780.0, 1060.0, 260.0
_ASK_SECONDS = 0.2


def setup(mod: Mod) -> None:
    """For the game."""
    setup_sheets(mod)
    mod.view(CatchingUpSystem, after="HudSystem", before="ToastSystem")
    mod.key("control-e", actions.edit, "Open in the editor")


def setup_sheets(mod: Mod) -> None:
    mod.panel(LIBRARY, Placed(library.draw, Place.SHEET, _LIBRARY_WIDTH))
    mod.panel(LINEAGE, Placed(lineage.draw, Place.SHEET, _LINEAGE_WIDTH))
    mod.key("control-l", toggler(LIBRARY), LIBRARY)
    mod.key("g", toggler(LINEAGE), LINEAGE)
    mod.view(TroubleSystem, before="ToastSystem")


class TroubleSystem(ViewSystem):
    _told = False

    def process(self, view: View) -> None:
        if not self._told and (trouble := keeper(view).trouble):
            self._told = True
            view.resource(Toasts).warn(f"{trouble}. You can play on, and saving is tried again.", "Not saved")


class CatchingUpSystem(ViewSystem):
    """A resumed life shows its stored picture at once, and is lived again behind it."""

    _asked: Future[float | None] | None = None
    _share: float | None = None
    _due = 0.0

    def process(self, view: View) -> None:
        if self._asked is None or (self._asked.done() and view.time >= self._due):
            self._share, self._due = self._asked.result() if self._asked else None, view.time + _ASK_SECONDS
            self._asked = keeper(view).ask(lambda life: life.catching_up)
        if self._share is not None and hud_shown(view):
            view.resource(Cards).draw("##catching up", self._draw, cards.CENTRE, low=True, width=_NOTICE_WIDTH)

    def _draw(self) -> None:
        widgets.centred("Living it again, up to here", theme.MUTED, theme.Type.SMALL)
        widgets.progress(self._share or 0, theme.CYAN)
