"""What a mod draws with, in the game's own style: `pulsecore.hud`.

Each function imports what it needs when it is called, so that a mod with a panel also runs with no screen.
"""

from typing import SupportsInt

from numpy.typing import ArrayLike

from systems.view.view import View

_WHITE = 0xFFFFFF

# In a panel.


def text(words: str) -> None:
    from systems.view.hud.gui import theme, widgets

    _need_hud()
    widgets.text(words, theme.INK, theme.Type.SMALL)


def fact(label: str, value: object, tip: str = "") -> None:
    """A labelled value, as in the readout."""
    from systems.view.hud.gui import fields, widgets

    _need_hud()
    widgets.fact(label, str(value), tip, indent=max(fields.LABEL_WIDTH, widgets.text_width(f"{label}  ")))


def button(label: str) -> bool:
    """Whether it was clicked."""
    from systems.view.hud.gui import widgets

    _need_hud()
    return widgets.button(label)


def switch(label: str, value: bool) -> bool:
    from systems.view.hud.gui import fields

    _need_hud()
    return fields.switch(label, value)


def slider(label: str, value: float, low: float, high: float) -> float:
    from imgui_bundle import imgui

    from game.mods.window.marks import fitted_label
    from systems.view.hud.gui import fields

    _need_hud()
    imgui.push_id(label)
    value = fields.slider(fitted_label(label), value, low, high, f"{value:.3g}")
    imgui.pop_id()
    return value


def plot(view: View, *figures: str) -> None:
    """These figures over the life so far."""
    from game.mods.window.plots import draw_plot

    _need_hud()
    draw_plot(view, figures)


# Anywhere in a view system, a key or a tool.


def toast(view: View, title: str, words: str = "") -> None:
    from systems.view.hud.toasts import Toasts

    view.resource(Toasts).show(title, words)


def line(view: View, u: ArrayLike, y: ArrayLike, colour: SupportsInt = _WHITE, *, fade: bool = False) -> None:
    """A path through places on the field, or one for each row, for this drawn frame. `fade` dims where it began."""
    from game.mods.window.marks import draw_line

    draw_line(view, u, y, int(colour), fade)


def rings(view: View, u: ArrayLike, y: ArrayLike, colour: SupportsInt = _WHITE, radius: ArrayLike = 5) -> None:
    """A ring round each of these places on the field, for this drawn frame. The radius is in points."""
    from game.mods.window.marks import draw_rings

    draw_rings(view, u, y, int(colour), radius)


def _need_hud() -> None:
    from game.mods.window.marks import in_gui_frame

    if not in_gui_frame():
        raise RuntimeError("text and controls can be drawn only in a panel")
