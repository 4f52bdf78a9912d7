"""The panel of presets."""

import numpy as np
from imgui_bundle import imgui

from components.commands import ERASE, Paint
from game.interface import tiles
from game.presets import PRESETS, Preset
from models.colour import DARK
from systems.view.hands.canvas import Canvas
from systems.view.hands.draft import Draft
from systems.view.hud.gui import widgets
from systems.view.view import View


class _Thumbnails(dict[str, imgui.ImTextureRef]):
    pass


def draw(view: View) -> None:
    thumbnails, grid = view.resource(_Thumbnails), tiles.Grid()
    with widgets.enabled(view.frame.counter == 0):
        for preset in PRESETS:
            if preset.name not in thumbnails:
                thumbnails[preset.name] = tiles.picture(view, preset.painting(tiles.THUMBNAIL // 2))
            if grid.place(preset.name):
                apply(view, preset)
            grid.fill(preset.name, thumbnails[preset.name])
            widgets.tip(preset.about, preset.name)


def apply(view: View, preset: Preset) -> None:
    draft = view.resource(Draft)
    genesis = preset.genesis(draft.genesis(view))
    draft.propose(view, genesis)
    draft.commit(view)
    painting = preset.painting(genesis.timeline.side)
    paint = Paint(0, 0, np.where(painting == DARK, np.uint32(ERASE), painting))
    if genesis.timeline.side == view.frame.timeline.side:
        view.resource(Canvas).lay(view, paint)
    else:  # a field of another size has no history to add to
        view.driver.send(paint)
