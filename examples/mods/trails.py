"""Trails behind chosen bodies. It only looks, so the universe and its digest are as they would be without it."""

from dataclasses import dataclass, field

import numpy as np

import pulsecore
from pulsecore import hud

VERSION = "1.0"
API = 1

AMBER = 0xFFD27A
MOST = 120
AT_A_TOUCH = 12


@dataclass
class Tracks:
    """A view's own state, which is neither saved nor rewound."""

    chosen: list[int] = field(default_factory=lambda: list(range(MOST // 2)))  # the first ids are an even sample
    places: dict[int, dict[int, tuple[float, float]]] = field(default_factory=dict)  # by body, then by counter


class Trails(pulsecore.ViewSystem):
    def process(self, view: pulsecore.View) -> None:
        tracks, bodies, now = view.resource(Tracks), view.frame.bodies, view.frame.counter
        if bodies is None:
            tracks.places.clear()
            return
        for row in np.flatnonzero(np.isin(bodies.id, tracks.chosen)):
            body = int(bodies.id[row])
            past = {counter: place for counter, place in tracks.places.get(body, {}).items() if counter < now}
            tracks.places[body] = past | {now: (bodies.u[row] / pulsecore.TURN, bodies.y[row] / pulsecore.TURN)}
            u, y = np.transpose(list(tracks.places[body].values()))
            hud.line(view, u, y, AMBER, fade=True)
            hud.rings(view, u[-1], y[-1], AMBER, radius=2)


def choose(view: pulsecore.View, stroke: pulsecore.Stroke) -> None:
    tracks, bodies, side = view.resource(Tracks), view.frame.bodies, view.frame.timeline.side
    if stroke.began and bodies is not None:
        across = pulsecore.short_way(bodies.u / pulsecore.TURN - stroke.col / side)
        along = pulsecore.short_way(bodies.y / pulsecore.TURN - stroke.row / side)
        nearest = bodies.id[np.argsort(np.hypot(across, along))[:AT_A_TOUCH]]
        tracks.chosen = [*tracks.chosen, *nearest.tolist()][-MOST:]


def setup(mod: pulsecore.Mod) -> None:
    mod.view(Trails)
    mod.tool("Trail", choose, "Touch the skin to follow the bodies there.")
    mod.key("control-t", lambda view: view.resource(Tracks).chosen.clear(), "Clear the trails")
