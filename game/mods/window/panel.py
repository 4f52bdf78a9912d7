"""The Mods panel, and the card that a failure raises."""

from collections.abc import Iterable, Mapping
from functools import partial

from imgui_bundle import imgui

from game.mods.failure import ModError
from game.mods.finding import EXAMPLES, mods_folder
from game.mods.source import Source
from game.mods.watching.host import Host
from game.mods.window.desk import Desk
from game.mods.window.marks import fitted_label
from models.errors import InputError
from systems.mod import BUILT_IN, Mod
from systems.registry import Setting, Value
from systems.view.hud.gui import cards, fields, icons, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import GOLD, INK, MUTED, ROSE, Colour, Type
from systems.view.hud.gui.widgets import Tone
from systems.view.hud.panel import Panels, Place, Placed, toggler
from systems.view.view import View, ViewSystem

TITLE = "Mods"
TRUST = (
    "Mods are trusted code: one that is on can do whatever you can on this computer. Switch on only those you trust."
)
GO_ON, STAY = "Go on without it", "Stay paused"
_WIDTH, _TIMINGS_WIDTH, _CARD_WIDTH = 860.0, 250.0, 480.0
_SWITCH_WIDTH = 40.0
_LINE = 18.0
_SLOWEST_SHOWN = 6  # of the game's own view systems


class ModFailureSystem(ViewSystem):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def process(self, view: View) -> None:
        if failure := self._desk.failure:
            view.resource(Panels).hide(TITLE)
            imgui.push_style_color(imgui.Col_.window_bg, theme.SOLID)
            view.resource(Cards).draw("##failure", partial(self._card, view, failure), cards.CENTRE, width=_CARD_WIDTH)
            imgui.pop_style_color()

    def _card(self, view: View, failure: ModError) -> None:
        desk = self._desk
        widgets.centred("A mod has failed", ROSE, Type.HEADING)
        widgets.centred(str(failure), INK, Type.SMALL)
        widgets.centred("Mend its file and save it, and the game will take it up from here.", MUTED, Type.SMALL)
        pressed = widgets.button_row([(GO_ON, icons.PLAY, Tone.PRIMARY), (STAY, "", Tone.PLAIN)])
        if pressed:
            desk.failure = None
        if pressed == GO_ON:
            desk.shelf.rest(*failure.mods)
            desk.stale, desk.resume = bool(failure.mods), bool(failure.mods and view.frame.counter)


def setup(mod: Mod, desk: Desk) -> None:
    mod.panel(TITLE, Placed(partial(_draw, desk), Place.SHEET, _WIDTH))
    mod.key("f9", toggler(TITLE), TITLE)
    mod.view(ModFailureSystem(desk), before="ToastSystem", after="ToolbarSystem")


def _draw(desk: Desk, view: View) -> None:
    widgets.text(TRUST, GOLD, Type.SMALL)
    if desk.shelf.no_mods:
        widgets.text("The game was started with --no-mods, so none runs until the next start.", ROSE, Type.SMALL)
    columns = 2 if imgui.get_content_region_avail().x > 2.5 * _TIMINGS_WIDTH else 1
    imgui.push_style_var_x(imgui.StyleVar_.cell_padding, 16)
    begun = imgui.begin_table("mods", columns)
    imgui.pop_style_var()
    if not begun:
        return
    imgui.table_setup_column("mods", imgui.TableColumnFlags_.width_stretch)
    if columns > 1:
        imgui.table_setup_column("timings", imgui.TableColumnFlags_.width_fixed, _TIMINGS_WIDTH)
    imgui.table_next_column()
    for source in desk.shelf.sources:
        imgui.separator()
        imgui.push_id(str(source.root))
        try:
            _mod(desk, source)
        except (InputError, OSError) as error:  # the choice could not be kept
            desk.failure = ModError(str(error))
        imgui.pop_id()
    imgui.separator()
    widgets.text(f"To add a mod, put its .py file or its folder in {mods_folder()}", MUTED, Type.SMALL)
    imgui.table_next_column()
    _timings(desk, view)
    imgui.end_table()


def _mod(desk: Desk, source: Source) -> None:
    on = desk.shelf.is_on(source)
    host = desk.loaded.hosts.get(source.name) if on else None
    left, top = imgui.get_cursor_screen_pos()
    middle, room = top + imgui.get_frame_height() / 2, imgui.get_content_region_avail().x - _SWITCH_WIDTH
    name = widgets.shortened(source.name, room / 2, Type.STRONG)
    notes = [source.version] * (source.version != "0")
    notes += ["example"] * (source.root.parent == EXAMPLES)
    if host:
        notes.append("changes the universe" if host.part.simulates else "view only")
    widgets.draw_text(name, left, middle, INK if on else MUTED, Type.STRONG)
    used = widgets.text_width(name, Type.STRONG) + theme.GAP
    widgets.draw_text(
        widgets.shortened(" · ".join(notes), room - used, Type.SMALL), left + used, middle, MUTED, Type.SMALL
    )
    switched = fields.switch("", on) != on
    widgets.mark(f"Mod: {source.name}")
    if source.about:
        widgets.text(source.about, MUTED, Type.SMALL)
    failures = [failure for failure in desk.loaded.failures if on and source.name in failure.mods]
    if problem := source.problem or next(iter(failures), None):
        widgets.text(str(problem), ROSE, Type.SMALL)
    elif host and host.halted:
        widgets.text(
            "What it draws has failed, and is stopped until it is edited or switched on again.", ROSE, Type.SMALL
        )
    if host:
        for setting in host.settings.values():
            imgui.push_id(setting.name)
            try:
                _setting(desk, host, setting)
            finally:
                imgui.pop_id()
    if switched:
        desk.shelf.switch(source, not on)
        desk.stale = True


def _setting(desk: Desk, host: Host, setting: Setting) -> None:
    value, name, low, high = host.values[setting.name], setting.name, setting.low, setting.high
    new: Value
    label = name if isinstance(value, bool) else fitted_label(name)
    if isinstance(value, bool):
        new = fields.switch(name, value, setting.tip)
    elif setting.choices:
        new = fields.choice(label, str(value), {choice: choice for choice in setting.choices}, setting.tip)
    elif isinstance(value, str) or low is None or high is None or low >= high:
        fields.label(label, setting.tip)
        try:
            new = setting.checked(fields.entry(name, str(value)))
        except InputError:
            new = value
    else:  # a change lives the universe again, so it waits until the slider is let go
        held = desk.dragged.pop((host.name, name), value)
        moved = fields.slider(label, held, low, high, f"{held:.3g}" if type(value) is float else f"{held}", setting.tip)
        if moved != held:
            held = min(high, max(low, float(f"{moved:.3g}"))) if type(value) is float else round(moved)
        if imgui.is_item_active():
            desk.dragged[host.name, name] = held
        new = value if imgui.is_item_active() else held
    if new != value:
        desk.shelf.choose(host.name, name, new)
        desk.stale = True


def _timings(desk: Desk, view: View) -> None:
    registry = view.registry
    widgets.kicker("ms a flip", GOLD)
    for slot in registry.schedule():
        _timing(slot.name, desk.flip_milliseconds, MUTED if slot.mod == BUILT_IN else INK)
    imgui.spacing()
    widgets.kicker("ms a drawn frame", GOLD)
    modded = [slot.name for slot in registry.views if slot.mod != BUILT_IN]
    for name in _slowest(desk.frame_milliseconds, modded)[:_SLOWEST_SHOWN] + modded:
        _timing(name, desk.frame_milliseconds, INK if name in modded else MUTED)
    for host in desk.loaded.hosts.values():
        milliseconds = host.timings.milliseconds()
        if host.pieces:
            imgui.spacing()
            widgets.kicker(f"{host.name}, ms a call", GOLD)
            for name in host.pieces:
                _timing(name, milliseconds, INK)


def _slowest(milliseconds: Mapping[str, float], without: Iterable[str]) -> list[str]:
    return sorted(milliseconds.keys() - set(without), key=lambda name: (-round(milliseconds[name], 1), name))


def _timing(name: str, milliseconds: Mapping[str, float], colour: Colour) -> None:
    (left, top), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    figure = f"{milliseconds[name]:.2f}" if name in milliseconds else "–"
    widgets.draw_text(
        widgets.shortened(name, width - _SWITCH_WIDTH, Type.SMALL), left, top + _LINE / 2, colour, Type.SMALL
    )
    widgets.draw_text(figure, left + width, top + _LINE / 2, colour, Type.SMALL, align=1)
    imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 0)
    imgui.dummy((width, _LINE))
    imgui.pop_style_var()
    widgets.mark(f"Time: {name}")
