"""The ways to change a run. Each leaves it as it is, and goes on as a new one."""

from components.commands import Continue
from game.library.life import branched
from systems.view.hands.hand import BRUSH, Hand, can_paint
from systems.view.hud.gui import icons, widgets
from systems.view.hud.gui.theme import MUTED, Type
from systems.view.hud.gui.widgets import Tone
from systems.view.hud.panel import Panels
from systems.view.view import View
from tools.editor import desk
from tools.editor.desk import playback
from tools.editor.panels.inspector import Inspection
from tools.editor.subjects import Choice


def draw(view: View) -> None:
    player, panels, frame = playback(view), view.resource(Panels), view.frame
    if player.notice:
        widgets.text(f"{player.notice} A branch keeps its genesis and painting.", MUTED, Type.SMALL)
        if widgets.button("Live it under today's rules", icons.GIT_FORK, Tone.PRIMARY):
            player.branch(branched(player.run, player.run.registry))
        return
    widgets.text(
        "Change something, then play on. It becomes a new run, and keeps the commands that lie ahead.",
        MUTED,
        Type.SMALL,
    )
    if widgets.row("Change the genesis", icon=icons.SLIDERS_HORIZONTAL):
        player.seek(0)
        panels.hide(desk.BRANCH)
        panels.show(desk.GENESIS)
    with widgets.enabled(player.exact and can_paint(frame)):
        if widgets.row("Paint here", icon=icons.BRUSH, is_chosen=bool(view.resource(Hand).tool)):
            view.resource(Hand).tool = BRUSH
    with widgets.enabled(bool(len(frame.wells)) and frame.bodies is not None):
        if widgets.row("Edit a well", icon=icons.CIRCLE_DOT):
            if view.focus.selected not in frame.wells["id"]:
                view.focus.selected = int(frame.wells["id"][frame.wells["mass"].argmax()])
            view.resource(Inspection).closed.discard("Edit")
            view.resource(Choice).kind = "Wells"
            panels.hide(desk.BRANCH)
            panels.show(desk.INSPECTOR)
    if widgets.row("Edit a command", f"{len(player.run.journal):,}", icon=icons.PENCIL):
        panels.hide(desk.BRANCH)
        panels.show(desk.COMMANDS)
    with widgets.enabled(player.counter == player.end == frame.timeline.final_well):
        if widgets.row("Continue into the decay", icon=icons.HOURGLASS):
            player.send(Continue())
