"""Short notices that come and go. Raise one from any view system with `view.resource(Toasts).show(...)`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from imgui_bundle import imgui

from models.errors import InputError
from systems.view.hud.gui import cards, theme, widgets
from systems.view.hud.gui.backend import Gui
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import Colour, Type
from systems.view.view import View, ViewSystem

_WIDTH, _ROOM = 420.0, 90.0
_MOST = 2
_LONGEST = 600  # characters
_FADE = 0.35  # seconds
_LINGER, _READING_PACE, _TO_DECIDE = 2.5, 28.0, 8.0  # seconds, characters a second, and seconds more for an offer


@dataclass(slots=True)
class Toast:
    title: str
    text: str
    colour: Colour
    offer: tuple[str, Callable[[View], None]] | None  # a button's label, and what it does
    seconds: float
    age: float = 0.0


class Toasts:
    def __init__(self) -> None:
        self.shown: list[Toast] = []  # oldest first

    def show(
        self,
        title: str,
        text: str = "",
        colour: Colour = theme.GOLD,
        offer: tuple[str, Callable[[View], None]] | None = None,
    ) -> None:
        title, text = widgets.printable(title), widgets.printable(text)
        text = text if len(text) <= _LONGEST else text[: _LONGEST // 2] + " … " + text[-_LONGEST // 2 :]
        seconds = _LINGER + len(title + text) / _READING_PACE + (_TO_DECIDE if offer else 0)
        others = [toast for toast in self.shown if toast.title != title]
        self.shown = [*others, Toast(title, text, colour, offer, seconds)][-_MOST:]

    def warn(self, message: str, title: str = "That did not work") -> None:
        """Show an error's message. One that begins with a file's name keeps its case."""
        plain = message.partition(" ")[0].isalpha()
        self.show(title, message[0].upper() + message[1:] if plain else message, theme.ROSE)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Show the player's mistakes, in place of raising them."""
        try:
            yield
        except InputError as error:
            self.warn(str(error))


class ToastSystem(ViewSystem):
    def process(self, view: View) -> None:
        toasts = view.resource(Toasts)
        for event in view.events:
            if event.kind == "refused":
                toasts.warn(event.data["message"])
        for toast in toasts.shown:
            toast.age += min(view.dt, _FADE)
        toasts.shown = [toast for toast in toasts.shown if toast.age < toast.seconds]
        if view.resource(Gui).hidden:
            return
        for place, toast in enumerate(reversed(toasts.shown[-1 if cards.compact() else 0 :])):
            imgui.push_style_var(imgui.StyleVar_.alpha, min(toast.age, toast.seconds - toast.age, _FADE) / _FADE + 0.01)
            flags = 0 if toast.offer else imgui.WindowFlags_.no_inputs  # the universe beneath stays within reach
            draw = partial(_draw, view, toast)
            view.resource(Cards).draw(f"##toast {place}", draw, cards.CENTRE, width=_WIDTH, shortest=_ROOM, flags=flags)
            imgui.pop_style_var()


def _draw(view: View, toast: Toast) -> None:
    widgets.centred(toast.title, toast.colour, Type.HEADING if toast.text else Type.STRONG)
    if toast.text:
        widgets.centred(toast.text, theme.INK, Type.SMALL)
    if toast.offer:
        label, act = toast.offer
        pressed = widgets.button_row([(label, "", widgets.Tone.PRIMARY), ("Not now", "", widgets.Tone.PLAIN)])
        if pressed:
            toast.age = toast.seconds
        if pressed == label:
            with view.resource(Toasts).catching():
                act(view)
