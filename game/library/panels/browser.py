"""What the two sheets share: the library as last listed, the chosen run, and its pictures."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Protocol, TypeVar, cast

from imgui_bundle import imgui

from game.interface.chores import Chores
from game.library.life import Life
from game.library.shelf import Card, Library
from game.library.tree import Node, lay_out
from game.runs.manifest import Manifest
from game.runs.thumbnail import thumbnail_pixels
from models.errors import InputError
from systems.view.hud.gui import icons, theme, widgets
from systems.view.hud.gui.backend import Gui
from systems.view.view import View

T = TypeVar("T")

LIBRARY, LINEAGE = "Library", "Lineage"
_LIST_SECONDS = 1.5
_MOST_TEXTURES = 200


class Keeper(Protocol):
    """A driver whose lives are saved."""

    @property
    def manifest(self) -> Manifest: ...
    @property
    def trouble(self) -> str | None: ...
    def resume(self, path: Path) -> None: ...
    def ask(self, question: Callable[[Life], T]) -> Future[T]: ...


def keeper(view: View) -> Keeper:
    return cast(Keeper, view.driver)


def chore(view: View, work: Callable[[], T], then: Callable[[T], object] = id) -> None:
    """Work on the disk, away from the window. Its failure becomes a toast."""

    def guarded() -> T:
        try:
            return work()
        except OSError as error:
            raise InputError(f"{error.filename}: {error.strerror}") from error

    def finish(done: Future[T]) -> None:
        view.resource(Browser).due = 0.0
        then(done.result())

    view.resource(Chores).start(guarded, finish)


class Browser:
    def __init__(self) -> None:
        self.library = Library()
        self.editing = False  # whether this window is the editor
        self.cards: list[Card] | None = None  # until first listed
        self.nodes: list[Node] = []
        self.path: Path | None = None  # of the chosen run
        self.doomed: Path | None = None  # awaits the player's word to be deleted
        self.due = 0.0  # the drawn time of the next listing
        self._textures: dict[bytes, imgui.ImTextureRef | None] = {}

    def chosen(self, view: View) -> Card | None:
        """By default the run in play, or else the newest."""
        by_path = {card.path: card for card in self.cards or ()}
        playing = self.library.path(keeper(view).manifest.id)
        return by_path.get(self.path or playing) or by_path.get(playing) or next(iter(by_path.values()), None)

    def keep_listed(self, view: View) -> None:
        def listed(done: Future[list[Card]]) -> None:
            self.due = view.time + _LIST_SECONDS
            if (cards := done.result()) != self.cards:
                self.cards, self.nodes = cards, lay_out(cards)

        if view.time >= self.due:
            self.due = float("inf")
            view.resource(Chores).start(self.library.cards, listed)

    def draw_picture(self, view: View, card: Card, corner: tuple[float, float], size: tuple[float, float]) -> None:
        renderer, draw = view.resource(Gui).renderer, imgui.get_window_draw_list()
        if card.thumbnail not in self._textures:
            if len(self._textures) >= _MOST_TEXTURES and (oldest := self._textures.pop(next(iter(self._textures)))):
                renderer.forget(oldest)
            pixels = thumbnail_pixels(card.thumbnail)
            self._textures[card.thumbnail] = None if pixels is None else renderer.texture(pixels)
        far = (corner[0] + size[0], corner[1] + size[1])
        if texture := self._textures[card.thumbnail]:
            draw.add_image_rounded(texture, corner, far, (0, 0), (1, 1), theme.ink((1, 1, 1, 1)), theme.ROUNDING - 2)
        else:
            draw.add_rect_filled(corner, far, theme.ink(theme.NIGHT), theme.ROUNDING - 2)
            icon = icons.TORUS if card.manifest else icons.TRIANGLE_ALERT
            widgets.draw_icon(icon, corner[0] + size[0] / 2, corner[1] + size[1] / 2, theme.DIM, 26)
