"""The interface's fonts."""

from pathlib import Path

from systems.view.hud.gui.backend import Gui
from systems.view.hud.gui.theme import FontFiles
from systems.view.view import View, ViewSystem

_HERE = Path(__file__).parent
FILES = FontFiles(
    regular=_HERE / "Inter-Regular.otf",
    bold=_HERE / "Inter-SemiBold.otf",
    symbols=_HERE / "NotoSansMath.ttf",
    icons=_HERE / "Lucide.ttf",
)


class FontSystem(ViewSystem):
    def enter(self, view: View) -> None:
        view.resource(Gui).use_fonts(FILES)
