"""Draws the pictures of docs/gallery.md: `make gallery`."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from components.commands import Paint
from components.events import Event
from components.frame import Frame
from components.genesis import Genesis
from game.presets import PRESETS
from game.simulation import Simulation
from game.studio import Studio
from models.arrays import Array
from models.wells_look import shadow_radius
from systems.view.stage.camera import Pose
from systems.view.stage.light.sources import matter_of
from systems.view.view import Layout, Lens

SIZE, SMALL = (1600, 900), (800, 450)
LARGE_PICTURES = ("life-torus", "galaxies", "galaxy", "well")
JPEG_QUALITY = 85
PRESET, MODEL_LEVEL, SEED = "Islands", 7, 1
REGIMES = {"light": 8, "starless": 16}  # a level of each; the third is the life itself
BANG_SECONDS, BANG_STEPS = 0.75, 10
SKIN_SIDE = 7.0  # scene units to a length on the skin, at birth

Shots = Iterator[tuple[str, Image.Image]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("docs/gallery"))
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    with _painted(Genesis().depth) as simulation, Studio(simulation.frame(), SIZE) as studio:
        for shots in (_life(studio, simulation), _regimes(studio)):
            for name, picture in shots:
                shown = picture if name in LARGE_PICTURES else picture.resize(SMALL, Image.Resampling.LANCZOS)
                shown.save(folder / f"{name}.jpg", quality=JPEG_QUALITY, subsampling=0, optimize=True)
                print(folder / f"{name}.jpg")


def _painted(depth: float) -> Simulation:
    preset = next(preset for preset in PRESETS if preset.name == PRESET)
    genesis = replace(preset.genesis(Genesis(model_level=MODEL_LEVEL, seed=SEED)), depth=depth)
    simulation = Simulation(genesis)
    simulation.send(Paint(0, 0, preset.painting(genesis.timeline.side)))
    return simulation


def _life(studio: Studio, simulation: Simulation) -> Shots:
    timeline = simulation.genesis.timeline
    moments = {
        "genesis": 0,
        "fill": timeline.null_nova // 2,
        "veil": (timeline.null_nova + timeline.data_nova) // 2,
        "scaffold": timeline.data_nova + 4,
        "big-bang": timeline.physical_nova,
        "first-web": timeline.physical_nova + timeline.life_flips // 10,
        "life": timeline.physical_nova + timeline.life_flips // 2,
        "final-well": timeline.final_well,
        "decay": (3 * timeline.final_well + timeline.source) // 4,
    }
    for name, counter in moments.items():
        simulation.run_to(max(0, counter - 1))
        before = simulation.frame()
        simulation.run_to(counter)
        frame = simulation.frame()
        for layout in Layout:
            picture = _bang(studio, before, frame, layout) if name == "big-bang" else studio.still(frame, layout)
            yield f"{name}-{layout}", picture
        if name == "life":
            yield from _close_ups(studio, frame)
            for lens in list(Lens)[1:]:
                yield f"lens-{lens}", studio.still(frame, lens=lens)


def _bang(studio: Studio, before: Frame, frame: Frame, layout: Layout) -> Image.Image:
    studio.still(before, layout)
    studio.shoot(frame, 1e-3, [Event(frame.counter, "physical_nova", {})])
    return [studio.shoot(frame, BANG_SECONDS / BANG_STEPS) for _ in range(BANG_STEPS)][-1]


def _close_ups(studio: Studio, frame: Frame) -> Shots:
    discs = _outermost(frame.galaxies[frame.galaxies["disc"]])
    galaxy = discs[np.argmax(discs["mass"] * (np.abs(discs["rotation"]) / discs["dispersion"]) ** 2)]
    yield "galaxies", studio.still(frame, pose=_pose(galaxy, 4.5, lean=38))
    yield "galaxy", studio.still(frame, pose=_pose(galaxy, 0.8 / (SKIN_SIDE * galaxy["size"]), lean=32))
    wells = _outermost(frame.wells)
    well = wells[np.argmax(wells["mass"])]
    yield "well", studio.still(frame, pose=_pose(well, 0.9 / shadow_radius(well["mass"], matter_of(frame)), lean=25))


def _outermost(rows: Array) -> Array:
    """Those on the outer face, where the camera has room."""
    return rows[np.abs(rows["y"] - 0.5) > 0.25]


def _pose(row: Array, zoom: float | Array, lean: float) -> Pose:
    above = 180 * ((row["y"] + 0.5) % 1 - 0.5)
    return Pose(360 * float(row["u"]), float(above + lean), float(zoom), float(row["u"]), float(row["y"]))


def _regimes(studio: Studio) -> Shots:
    for name, level in REGIMES.items():
        with _painted(level) as simulation:
            timeline = simulation.genesis.timeline
            simulation.run_to(timeline.physical_nova + timeline.life_flips // 2)
            yield f"regime-{name}", studio.still(simulation.frame())


if __name__ == "__main__":
    main()
