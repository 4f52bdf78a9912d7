"""Life arises round old stars. It ends when its star dies, or when a well takes the star."""

from dataclasses import dataclass

import numpy as np

import pulsecore
from pulsecore import hud

VERSION = "1.0"
API = 1

GREEN = 0x7DFFA8
ORIGINS = 400  # in a whole life, if every body were an old star


@dataclass
class Biosphere:
    """On a body that is a star."""

    body: int
    arose: float  # the universe's age then, in lives


@dataclass
class Extinctions:
    """On the universe."""

    star_died: int = 0
    swallowed: int = 0


@dataclass
class Life(pulsecore.System):
    wait: float

    def process(self, world: pulsecore.World) -> None:
        if not world.has_matter:
            return
        bodies, rows, dice = world.bodies, world.body_rows(), world.random()
        for entity, biosphere in world.query(Biosphere):
            if bodies.state[rows[biosphere.body]] != pulsecore.State.STAR:
                world.discard(entity, Biosphere)
                world.one(Extinctions).star_died += 1
        for body in dice.integers(len(bodies), size=dice.poisson(10 * ORIGINS / world.timeline.life_flips)).tolist():
            old = bodies.state[rows[body]] == pulsecore.State.STAR and world.age - bodies.since[rows[body]] > self.wait
            if old and not world.find(world.body(body), Biosphere):
                world.add(world.body(body), Biosphere(body, world.age))
                world.emit("life_arose", body=body)
        world.figure("living worlds", len(world.query(Biosphere)))


def swallow(world: pulsecore.World, event: pulsecore.Event) -> None:
    entity = world.body(event.data["body"])
    if world.find(entity, Biosphere):
        world.discard(entity, Biosphere)
        world.one(Extinctions).swallowed += 1


class LifeMarks(pulsecore.ViewSystem):
    def process(self, view: pulsecore.View) -> None:
        bodies, living = view.frame.bodies, [biosphere.body for _, biosphere in view.frame.get(Biosphere)]
        if bodies is not None and living:
            rows = np.flatnonzero(np.isin(bodies.id, living))
            hud.rings(view, bodies.u[rows] / pulsecore.TURN, bodies.y[rows] / pulsecore.TURN, GREEN, radius=4)


def panel(view: pulsecore.View) -> None:
    living = [biosphere for _, biosphere in view.frame.get(Biosphere)]
    lost = view.frame.one(Extinctions)
    hud.fact("Living", f"{len(living)} worlds")
    if living:
        hud.fact("Oldest", f"{view.frame.age - min(biosphere.arose for biosphere in living):.0%} of a life")
    hud.fact("Lost", f"{lost.star_died} with their star, {lost.swallowed} to wells")
    hud.plot(view, "living worlds")


def setup(mod: pulsecore.Mod) -> None:
    wait = mod.setting("wait", 0.15, 0, 0.7, tip="How old a star must be, in lives")
    mod.component(Biosphere, Extinctions)
    mod.system(Life(wait), after="WellSystem")
    mod.on("body_taken", swallow)
    mod.view(LifeMarks)
    mod.panel("Life", panel)
    mod.plot("Life", "living worlds")
