"""The fixed parts of the editor's screen. They are named as the game's are, since mods order their views by those."""

from imgui_bundle import imgui

from game.library.panels import wording
from game.library.panels.browser import LIBRARY
from systems.view.hands.hand import Hand
from systems.view.hud import lines, menu, toolbar
from systems.view.hud.gui import cards, icons, theme, widgets
from systems.view.hud.gui.cards import Cards
from systems.view.hud.gui.theme import Type
from systems.view.hud.panel import Panels, hud_shown
from systems.view.hud.toasts import Toasts
from systems.view.stage.camera import Pose
from systems.view.view import View, ViewSystem
from tools.editor import desk
from tools.editor.comparing.sheet import Comparison
from tools.editor.desk import Desk, playback
from tools.editor.exporting import Exports
from tools.editor.timeline import TimelineBar
from tools.export.camera_path import pose_at

_BARE = imgui.WindowFlags_.no_background | imgui.WindowFlags_.no_inputs
_FIRST_ZOOM = 0.84  # so that the torus clears the timeline
_CUT_SECONDS = 0.4  # long enough for the new frame's light to be made
_TITLE_WIDTH = 280.0
_LABELLED = 1200.0  # points across, from which the tabs have room for their names
COMPARE = "Compare"
_TABS = {
    desk.PLOTS: (icons.CHART_LINE, "The life's figures, flip by flip. (P)"),
    desk.ENTITIES: (icons.SEARCH, "Find the universe, a well, a galaxy, a body or a cell. (W)"),
    desk.BRANCH: (icons.PENCIL, "Change something here, and play on as a new run. (A)"),
    COMPARE: (icons.SHAPES, "Set another run beside this one. (C)"),
    desk.EXPORT: (icons.UPLOAD, "A picture, a video, a table or arrays. (X)"),
    LIBRARY: (icons.LIBRARY, "Open another run. (Ctrl+L)"),
}
_RIGHT = (desk.BRANCH, desk.EXPORT, desk.COMMANDS, desk.GENESIS, desk.MARKS)


class HudSystem(ViewSystem):
    def enter(self, view: View) -> None:
        self._timeline = TimelineBar()
        self._told: object = None
        view.resource(Hand).tool, view.stage.camera.pose = None, Pose(zoom=_FIRST_ZOOM)

    def process(self, view: View) -> None:
        player, marks = playback(view), view.resource(Desk)
        marks.follow(view)
        if self._told != (told := (player.manifest.id, player.notice)):
            self._announce(view)
            self._told = told
        if player.still:  # a stroke would be laid on cells that are not the field's own
            view.resource(Hand).tool = None
        if marks.steered and marks.notes.camera and player.direction:
            view.stage.camera.pose = pose_at(marks.notes.camera, view.frame.timeline, player.playhead)
        view.resource(Exports).follow(view)
        view.resource(Comparison).follow(view)
        if hud_shown(view):
            self._timeline.draw(view)
            menu.draw(view)
            view.resource(Cards).draw("##title", lambda: _title(view), cards.LEFT, padding=(4, 1), flags=_BARE)
            view.resource(Cards).draw("##tabs", lambda: _tabs(view), cards.CENTRE, padding=theme.BAR_PADDING)
            view.resource(Comparison).draw(view)
            view.resource(Exports).draw(view)

    def leave(self, view: View) -> None:
        view.resource(Exports).cancel()
        view.resource(Comparison).close(view)

    def _announce(self, view: View) -> None:
        player, toasts = playback(view), view.resource(Toasts)
        if player.notice:
            offer = ("Branch", lambda view: view.resource(Panels).show(desk.BRANCH))
            toasts.show("It cannot be lived again", player.notice, theme.CYAN, offer)
        elif player.left:
            toasts.show("A new branch", "It is saved in the library, and the old run is kept.", theme.CYAN)


class CutSystem(ViewSystem):
    """In play the stage eases into each frame. After a jump of the playhead it cuts, unless flashes are reduced."""

    _counter, _until = -1, 0.0

    def process(self, view: View) -> None:
        if view.frame.counter != self._counter and not view.driver.direction:
            self._until = view.time + _CUT_SECONDS
        self._counter = view.frame.counter
        view.stage.still |= view.time < self._until and not view.look.reduced_flash


class ToolbarSystem(toolbar.ToolbarSystem):
    """The painting tools, while a branch is being made."""

    def process(self, view: View) -> None:
        wanted = view.resource(Hand).tool or desk.BRANCH in view.resource(Panels).open
        if wanted and not (playback(view).notice or view.resource(Comparison).other):
            super().process(view)


def _title(view: View) -> None:
    manifest, width = playback(view).manifest, min(_TITLE_WIDTH, cards.usable_width() / 3)
    title = view.resource(Desk).notes.naming(manifest).title
    about = lines.dotted(wording.kinship(manifest), f"model level {manifest.genesis.timeline.model_level}")
    imgui.push_style_var_y(imgui.StyleVar_.item_spacing, 2)
    widgets.text(widgets.shortened(title, width, Type.TITLE), theme.INK, Type.TITLE, wrap=-1)
    widgets.text(widgets.shortened(about, width, Type.SMALL), theme.MUTED, Type.SMALL, wrap=-1)
    imgui.pop_style_var()


def _tabs(view: View) -> None:
    for place, (title, (icon, about)) in enumerate(_TABS.items()):
        if place:
            imgui.same_line(spacing=2)
        is_open = view.resource(Comparison).other if title == COMPARE else title in view.resource(Panels).open
        if imgui.get_io().display_size.x >= _LABELLED:
            clicked = widgets.button(title, icon, widgets.chosen(bool(is_open)))
            widgets.tip(about)
        else:
            clicked = widgets.icon_button(title, icon, about, widgets.chosen(bool(is_open)))
        if clicked:
            switch(title, view)


def switch(title: str, view: View) -> None:
    """Open or close a tab. It takes its side's place from the others there."""
    panels, comparison = view.resource(Panels), view.resource(Comparison)
    if title == COMPARE:
        comparison.toggle(view)
        return
    if title != LIBRARY:
        comparison.close(view)
    opening = title not in panels.open
    for other in _RIGHT if title in _RIGHT else (desk.PLOTS, desk.ENTITIES) if title != LIBRARY else (title,):
        panels.hide(other)
    if opening:
        panels.show(title)
