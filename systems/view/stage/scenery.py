"""What stands on the stage at this moment of a life, and how large."""

import math
from dataclasses import dataclass, field

import numpy as np

from components.frame import Frame
from models.easing import approach, mix, settled, smoothstep
from models.surfaces import FLAT_SIDE, Flat, Skin, Sphere, Surface, direction
from models.timeline import Epoch
from models.torus import CORE_RADIUS, Torus

NOVAS = ("null_nova", "data_nova", "physical_nova")
NOVA_GAP = 1.0  # seconds; one that comes sooner after another shows no flash of its own
LATTICE_FULL, LATTICE_FAINT, LATTICE_FADE_SECONDS = 0.95, 0.12, 3.5
PIN_HEAD = 0.012  # of the torus's size
DRAW_IN_SHARE = 0.12  # of the flips between the Data Nova and the big bang
GROW_SECONDS = 2.4
SWING_SECONDS = 1.0  # the least in which anything comes or goes, whatever the pace
CORE_TURNS = 4.0  # in the fill, at spin 1
MAX_TURN_RATE = 2.5  # radians a second
CORE_REACH, FILL_REACH, VEIL_REACH = 0.84, 0.62, 0.76  # scene units that the camera shows
TORUS_HEIGHT, TORUS_WIDTH, FLAT_REACH = 0.93, 1.12, 1.3  # of their radii
VEIL_ROOM = 1.15  # of the torus's radius
FIRST_VEIL = 0.72


@dataclass(slots=True)
class Scenery:
    """Each amount has a value that the frame alone decides. While time runs, it goes there at a limited rate."""

    counter: float = 0.0  # eased between flips
    started: float = 0.0  # 0 to 1, as is the next
    veil: float = 0.0
    standing: float = 0.0  # 0 with the Pulsecore alone, 1 once the torus stands
    size: float = 1.0  # of the torus, which draws in for the big bang
    lattice: float = 0.0  # opacity
    matter: float = 0.0  # 0 to 1
    decay: float = 0.0
    turned: float = 0.0  # radians that the Pulsecore has turned
    torus: Torus = field(default_factory=lambda: Torus.for_field(4))
    core: Sphere = field(default_factory=lambda: Sphere(CORE_RADIUS))
    nova: str = ""  # the last to flash
    nova_seconds: float = math.inf  # since then
    bang_seconds: float = math.inf
    _scale: float = 1.0
    _goal: int = 0
    _flips_a_second: float = math.inf

    def hear(self, kind: str) -> None:
        if kind == "physical_nova" and self.bang_seconds > NOVA_GAP:
            self.bang_seconds = 0.0
        if kind in NOVAS and (self.nova_seconds > NOVA_GAP or self.nova_seconds == 0):
            self.nova, self.nova_seconds = kind, 0.0

    def advance(self, frame: Frame, flip_seconds: float, dt: float) -> None:
        """With an infinite `dt` everything arrives at once."""
        self.nova_seconds += dt
        self.bang_seconds += dt
        if frame.counter != self._goal:
            self._goal = frame.counter
            self._flips_a_second = abs(frame.counter - self.counter) / flip_seconds if flip_seconds else math.inf
        self.counter = approach(self.counter, frame.counter, max(1.0, self._flips_a_second) * dt)
        epoch, timeline, step = frame.epoch, frame.timeline, dt / SWING_SECONDS
        self.started = approach(self.started, epoch >= Epoch.FILL, step / 3)
        self.veil = approach(self.veil, epoch >= Epoch.VEIL, step)
        self.standing = approach(self.standing, epoch >= Epoch.SCAFFOLD, step / 1.5)
        self.matter = approach(self.matter, epoch >= Epoch.LIFE, 2 * step)
        self.decay = approach(self.decay, min(1.0, timeline.decay(self.counter)), step)
        self._scale = approach(self._scale, frame.scale, step)
        self.size = approach(self.size, self._size(frame), 1.5 * step)
        fade = min(1.0, self.bang_seconds / LATTICE_FADE_SECONDS) if epoch >= Epoch.LIFE else 0.0
        self.lattice = approach(self.lattice, mix(LATTICE_FULL, LATTICE_FAINT, fade), step)
        self.torus = Torus.for_field(timeline.side, self._scale)
        self._turn_core(frame, dt)

    @property
    def skin(self) -> Skin:
        return Skin(self.torus, self.size * max(PIN_HEAD, smoothstep(0, 1, self.standing)))

    @property
    def veil_radius(self) -> float:
        around = VEIL_ROOM * Skin(self.torus).radius
        return mix(mix(CORE_RADIUS, FIRST_VEIL, 1 - (1 - self.veil) ** 3), around, smoothstep(0, 0.8, self.standing))

    def surface(self, flat: bool) -> Surface:
        if flat:
            return Flat()
        return self.skin if self.standing > 0.2 else self.core

    def reach(self, flat: bool, size: tuple[int, int]) -> float:
        """The camera gives way as the tube swells, so the torus keeps its size on screen."""
        if flat:
            return FLAT_REACH * FLAT_SIDE / 2
        alone = mix(
            mix(CORE_REACH, FILL_REACH, smoothstep(0, 1, self.started)), VEIL_REACH, smoothstep(0, 1, self.veil)
        )
        room = max(TORUS_HEIGHT, TORUS_WIDTH * min(size) / size[0])
        return mix(alone, room * Skin(self.torus).radius, smoothstep(0, 1, self.standing))

    def _size(self, frame: Frame) -> float:
        timeline = frame.timeline
        if frame.epoch >= Epoch.LIFE:
            return mix(PIN_HEAD, 1.0, smoothstep(0, 1, min(1.0, self.bang_seconds / GROW_SECONDS) ** 0.75))
        last = timeline.physical_nova - 1
        flips = max(1.0, DRAW_IN_SHARE * (last - timeline.data_nova))
        return mix(1.0, PIN_HEAD, smoothstep(last - flips, last, self.counter))

    def _turn_core(self, frame: Frame, dt: float) -> None:
        genesis = frame.genesis
        goal = math.tau * CORE_TURNS * genesis.spin * max(0.0, self.counter - 1) / frame.timeline.data_nova
        gap = math.remainder(goal - self.turned, math.tau)
        self.turned = approach(self.turned, self.turned + gap * settled(dt, 0.1), MAX_TURN_RATE * dt)
        cross = np.cross(np.eye(3), direction(math.radians(genesis.azimuth), math.radians(90 - genesis.tilt)))
        turn = np.eye(3) + math.sin(self.turned) * cross + (1 - math.cos(self.turned)) * cross @ cross
        self.core = Sphere(mix(CORE_RADIUS, self.torus.hole, smoothstep(0, 0.7, self.standing)), turn)
