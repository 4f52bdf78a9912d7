"""The panel of presets."""

import math
from concurrent.futures import Future

import numpy as np
from imgui_bundle import imgui

from components.commands import Paint
from game.interface import tiles
from game.interface.chores import Chores
from game.presets import PRESETS, Preset
from models.arrays import U32
from models.colour import DARK, pack, unpack
from systems.view.hands.canvas import Canvas, as_patch
from systems.view.hands.draft import Draft
from systems.view.hud.gui import widgets
from systems.view.stage.camera import Pose
from systems.view.view import View

_GLOW = np.array([0.24, 0.3, 0.55])


class _Thumbnails(dict[str, imgui.ImTextureRef]):
    pass


def draw(view: View) -> None:
    thumbnails, grid = view.resource(_Thumbnails), tiles.Grid()
    with widgets.enabled(view.frame.counter == 0):
        for preset in PRESETS:
            if preset.name not in thumbnails:
                thumbnails[preset.name] = tiles.picture(view, _globe(preset))
            if grid.place(preset.name):
                apply(view, preset)
            grid.fill(preset.name, thumbnails[preset.name])
            widgets.tip(preset.about, preset.name)


def _globe(preset: Preset) -> U32:
    """The painting on a small Pulsecore, as the camera first sees it."""
    down, across = np.indices((tiles.THUMBNAIL,) * 2) / (tiles.THUMBNAIL - 1) * 2 - 1
    rim = np.minimum(1, across**2 + down**2)
    meridian = (np.sqrt(1 - rim) - 1j * down) * np.exp(1j * math.radians(Pose().elevation))  # forward, and up
    u, y = 0.5 + np.arctan2(across, meridian.real) / math.tau, np.arccos(meridian.imag.clip(-1, 1)) / math.pi
    last = tiles.THUMBNAIL - 1
    paint = unpack(preset.painting(tiles.THUMBNAIL)[(y * last).astype(int), (u * last).astype(int)])
    return np.where(rim < 1, pack(paint + (0.25 + 0.75 * rim[..., None] ** 4) * _GLOW), np.uint32(DARK))


def apply(view: View, preset: Preset) -> None:
    """Its painting follows its genesis, since a fine one takes a while to make."""
    draft = view.resource(Draft)
    genesis = preset.genesis(draft.genesis(view))
    draft.propose(view, genesis)
    draft.commit(view)
    side = genesis.timeline.side

    def lay(made: Future[U32]) -> None:
        paint, now = Paint(0, 0, made.result()), draft.genesis(view)
        if (now.seed, now.timeline.side) != (genesis.seed, side):
            return
        if side == view.frame.timeline.side:
            view.resource(Canvas).lay(view, paint)
        else:  # a field of another size has no history to add to
            view.driver.send(paint)

    view.resource(Chores).start(lambda: as_patch(preset.painting(side)), lay)
