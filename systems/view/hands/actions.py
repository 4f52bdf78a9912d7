"""What a key and its button both do."""

from dataclasses import replace

from components.commands import Continue
from components.frame import Frame
from components.genesis import Genesis
from components.pace import Speed
from models.timeline import Epoch
from systems.seeds import fresh_seed
from systems.view.hands.draft import Draft
from systems.view.hands.hand import Hand
from systems.view.view import Layout, Lens, View

_KEY_TURN = 40.0  # points of drag


def moments(frame: Frame) -> dict[str, int]:
    """The counters that divide a life. The last is the Source only once the decay has begun."""
    timeline = frame.timeline
    novas = {"Null Nova": timeline.null_nova, "Data Nova": timeline.data_nova, "Big bang": timeline.physical_nova}
    end = {"The Source": timeline.source} if frame.epoch > Epoch.FINAL_WELL else {"Final well": timeline.final_well}
    return {"Genesis": 0, **novas, **end}


def can_play(view: View) -> bool:
    return view.frame.epoch not in (Epoch.FINAL_WELL, Epoch.SOURCE)


def play_or_pause(view: View) -> None:
    view.resource(Draft).commit(view)
    view.driver.play(0 if view.driver.direction or not can_play(view) else 1)


def reverse_or_pause(view: View) -> None:
    view.driver.play(0 if view.driver.direction < 0 else -1)


def step(flips: int, view: View) -> None:
    view.driver.step(flips)


def next_moment(frame: Frame) -> tuple[str, int] | None:
    """The nova or the end that the clock will come to next, and its counter."""
    return next(((name, counter) for name, counter in moments(frame).items() if counter > frame.counter), None)


def skip(view: View) -> None:
    """Play on from the flip before the next moment, so that it is still seen and heard."""
    if view.frame.counter and (moment := next_moment(view.frame)):
        view.driver.seek(moment[1] - 1)
        view.driver.play()


def set_speed(speed: Speed, view: View) -> None:
    view.driver.pace = replace(view.driver.pace, speed=speed)


def carry_on(view: View) -> None:
    if view.frame.epoch is Epoch.FINAL_WELL:
        view.driver.send(Continue())
        view.driver.play()


def go_back_up(view: View) -> None:
    if view.driver.can_return:
        view.driver.return_to_parent()


def new_universe(view: View) -> None:
    draft, old = view.resource(Draft), view.frame.genesis
    model_level = draft.ten_second_level if draft.auto and draft.ten_second_level else old.model_level
    draft.exact = False
    view.driver.begin(Genesis(model_level=model_level, seed=fresh_seed(), bodies=old.bodies))


def take_up(tool: str | None, view: View) -> None:
    view.resource(Hand).tool = tool


def switch_view(view: View) -> None:
    view.look.layout = Layout.FIELD if view.look.layout is Layout.TORUS else Layout.TORUS


def next_lens(view: View) -> None:
    lenses = list(Lens)
    view.look.lens = lenses[(lenses.index(view.look.lens) + 1) % len(lenses)]


def turn(across: int, down: int, view: View) -> None:
    view.stage.camera.drag(across * _KEY_TURN * view.look.ui_scale, down * _KEY_TURN * view.look.ui_scale)
    view.stage.camera.release()


def zoom(steps: int, view: View) -> None:
    view.stage.camera.zoom(steps, view.stage.size[0] / 2, view.stage.size[1] / 2)


def let_go(view: View) -> None:
    """Deselect, and draw back from what was followed."""
    if view.focus.followed:
        view.stage.camera.glide(1.0)
    view.focus.selected = view.focus.followed = 0


def reset_camera(view: View) -> None:
    view.focus.followed = 0
    view.stage.camera.reset()
