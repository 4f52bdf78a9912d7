"""The timeline's controls, and the line that says what is being shown."""

import math

from imgui_bundle import imgui

from systems.view.hud import lines
from systems.view.hud.gui import fields, icons, theme, widgets
from systems.view.hud.gui.theme import CONTROL, CYAN, INK, MUTED, ROSE, Type
from systems.view.hud.gui.widgets import Tone
from systems.view.view import View
from tools.editor import desk
from tools.editor.desk import Desk, playback
from tools.editor.playback import FASTEST, SLOWEST, Playback

_PLAY_WIDTH, _SPEED_TRACK, _SPEED_TEXT, _STATUS = 88.0, 96.0, 40.0, 150.0
_TRANSPORT = _PLAY_WIDTH + 5 * (CONTROL + 2)
_EXTRAS = 3 * (CONTROL + 2) + _SPEED_TRACK + _SPEED_TEXT + 14


def draw_controls(view: View, player: Playback) -> None:
    (left, top), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    if width >= _TRANSPORT + _EXTRAS + _STATUS:
        room = min((width - _TRANSPORT) / 2, width - _TRANSPORT - _EXTRAS)
        _status(view, player, left, top, room - theme.GAP)
        imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + room)
    _transport(view, player)
    if width >= _TRANSPORT + _EXTRAS:
        widgets.align_right(_EXTRAS)
    _extras(view, player)


def _status(view: View, player: Playback, left: float, top: float, room: float) -> None:
    epoch = lines.EPOCHS[player.run.genesis.timeline.epoch(player.counter)]
    heading = widgets.shortened(f"Counter {player.counter:,} · {epoch}", room, Type.STRONG)
    widgets.draw_text(heading, left, top + 8, INK, Type.STRONG)
    shown = f"Stored picture of counter {view.frame.counter:,}" if player.still else ""
    if player.parting:
        words, colour = f"Differs from what was stored {player.parting}", ROSE
    elif player.notice or (player.still and player.direction):
        words, colour = shown or "No pictures", MUTED
    elif player.exact or player.direction:
        words, colour = "Exact state", CYAN
    elif player.readiness < 1:
        words, colour = lines.dotted(shown, f"compiling {player.readiness:.0%}"), MUTED
    else:
        words, colour = lines.dotted(shown, f"living it again, at {player.lived_counter:,}"), MUTED
    imgui.get_window_draw_list().add_circle_filled((left + 4, top + 26), 3.5, theme.ink(colour))
    widgets.draw_text(
        widgets.shortened(words[0].upper() + words[1:], room - 14, Type.SMALL), left + 14, top + 25, colour, Type.SMALL
    )


def _transport(view: View, player: Playback) -> None:
    if widgets.icon_button("Previous landmark", icons.SKIP_BACK, "A nova, a first or a bookmark. (Ctrl+←)"):
        desk.jump(-1, view)
    imgui.same_line()
    if widgets.icon_button(
        "Reverse", icons.REWIND, "Play backwards. (Backspace)", widgets.chosen(player.direction < 0)
    ):
        player.play(0 if player.direction < 0 else -1)
    imgui.same_line()
    if widgets.icon_button("Step back", icons.STEP_BACK, "One flip. (←)"):
        player.step(-1)
    imgui.same_line()
    label, icon, tone = ("Pause", icons.PAUSE, Tone.PLAIN) if player.direction else ("Play", icons.PLAY, Tone.PRIMARY)
    if widgets.button(label, icon, tone, width=_PLAY_WIDTH, name="Play or pause"):
        desk.play_or_pause(1, view)
    imgui.same_line()
    if widgets.icon_button("Step on", icons.STEP_FORWARD, "One flip. (→)"):
        player.step(1)
    imgui.same_line()
    if widgets.icon_button("Next landmark", icons.SKIP_FORWARD, "A nova, a first or a bookmark. (Ctrl+→)"):
        desk.jump(1, view)


def _extras(view: View, player: Playback) -> None:
    notes = view.resource(Desk).notes
    for name, icon, about, marks, press in (
        ("Bookmark", icons.BOOKMARK, "Mark this moment, or unmark it. (M)", notes.bookmarks, desk.toggle_bookmark),
        (
            "Camera key",
            icons.CAMERA,
            "A video's camera will be here at this moment. (K)",
            notes.camera,
            desk.set_camera_key,
        ),
    ):
        if widgets.icon_button(name, icon, about, widgets.chosen(any(m.counter == player.counter for m in marks))):
            press(view)
        imgui.same_line()
    about = "Play this span over and over. Shift-drag on the line sets another. (R)"
    if widgets.icon_button("Loop", icons.REPEAT, about, widgets.chosen(bool(player.loop))):
        desk.toggle_loop(view)
    imgui.same_line(spacing=10)
    imgui.push_style_var_y(imgui.StyleVar_.frame_padding, (CONTROL - imgui.get_font_size()) / 2)
    speed = fields.track("Speed", math.log(player.speed), math.log(SLOWEST), math.log(FASTEST), _SPEED_TRACK, MUTED)
    imgui.pop_style_var()
    player.speed = float(f"{math.exp(speed):.2g}") if imgui.is_item_edited() else player.speed
    widgets.tip("Against the game's own pace. (, and .)", "Speed")
    (_, top), (right, _) = imgui.get_item_rect_min(), imgui.get_item_rect_max()
    widgets.draw_text(f"{player.speed:.3g}×", right + _SPEED_TEXT + 4, top + CONTROL / 2, INK, Type.SMALL, align=1)


def change_speed(factor: float, view: View) -> None:
    playback(view).speed = min(FASTEST, max(SLOWEST, playback(view).speed * factor))
