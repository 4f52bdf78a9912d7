"""Trails behind chosen bodies. It only looks, so the universe and its digest are as they would be without it."""

from dataclasses import dataclass, field

import numpy as np

import pulsecore
from pulsecore import hud

VERSION = "1.0"
API = 1

AMBER = 0xFFD27A
AT_FIRST, AT_A_TOUCH = 150, 30
LONGEST = 40  # places in a trail


@dataclass
class Tracks:
    """A view's own state, which is neither saved nor rewound."""

    chosen: list[int] = field(default_factory=lambda: list(range(AT_FIRST)))  # the first ids are an even sample
    past: list[tuple[int, pulsecore.F64]] = field(default_factory=list)  # counters, each with u and y of the chosen


class Trails(pulsecore.ViewSystem):
    def process(self, view: pulsecore.View) -> None:
        tracks, bodies, now = view.resource(Tracks), view.frame.bodies, view.frame.counter
        if bodies is None:
            tracks.past.clear()
            return
        if not tracks.past or tracks.past[-1][0] != now:
            rows = np.flatnonzero(np.isin(bodies.id, tracks.chosen))
            rows = rows[np.argsort(bodies.id[rows])]  # rows are re-sorted as the universe lives, and ids stay
            places = np.array([bodies.u[rows], bodies.y[rows]]) / pulsecore.TURN
            tracks.past = [*(then for then in tracks.past if then[0] < now), (now, places)][-LONGEST:]
        u, y = np.stack([places for _, places in tracks.past], axis=-1)
        hud.line(view, u, y, AMBER, fade=True)
        hud.rings(view, u[:, -1], y[:, -1], AMBER, radius=2)


def choose(view: pulsecore.View, stroke: pulsecore.Stroke) -> None:
    tracks, bodies, side = view.resource(Tracks), view.frame.bodies, view.frame.timeline.side
    if stroke.began and bodies is not None:
        across = pulsecore.short_way(bodies.u / pulsecore.TURN - stroke.col / side)
        along = pulsecore.short_way(bodies.y / pulsecore.TURN - stroke.row / side)
        nearest = bodies.id[np.argsort(np.hypot(across, along))[:AT_A_TOUCH]]
        tracks.chosen, tracks.past = nearest.tolist(), []


def scatter(view: pulsecore.View) -> None:
    tracks = view.resource(Tracks)
    tracks.chosen, tracks.past = Tracks().chosen, []


def setup(mod: pulsecore.Mod) -> None:
    mod.view(Trails)
    mod.tool("Trail", choose, "Touch the skin to follow the bodies there.")
    mod.key("control-t", scatter, "Trails all over the skin")
