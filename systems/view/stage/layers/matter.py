"""Matter: its haze on the starlight skin, and its stars and dots as points."""

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from models.easing import mix, settled, smoothstep
from systems.view.stage.layers.field import outside_only, skin_mesh
from systems.view.stage.layers.layer import Layer
from systems.view.stage.light.lenses import SCALES
from systems.view.stage.light.matter import MatterPlate, Subject, matter_plate
from systems.view.stage.light.points import NUMBERS
from systems.view.stage.light.window import WHOLE, Window
from systems.view.stage.nodes import Order, new_texture, set_pixels, set_shape, show, tell
from systems.view.stage.reel import Reel
from systems.view.view import Lens, View, ViewSystem

REFOCUS_SECONDS = 0.25  # the fade to a sharper picture of the same frame
PATIENCE = 0.12  # seconds to wait for the next frame, before making that picture
STANDING_SECONDS = 0.6
ADAPT_SECONDS = 0.25
GALAXY_EXPOSURE = 0.08  # about what one needs when it fills the window
COLD = np.array([0.3, 0.07, 0.03])  # what is left of the haze's colours, late in the decay
DEEP_ZOOM, DEEP_HAZE = 22.0, 0.045  # past this the haze thins, as it would from inside a galaxy


@dataclass(slots=True)
class MatterLight:
    """What the layers that draw matter share."""

    plate: MatterPlate | None = None
    blend: float = 1.0


class MatterLightSystem(ViewSystem):
    def enter(self, view: View) -> None:
        self._reel: Reel[MatterPlate] = Reel()
        self._subject: Subject | None = None

    def process(self, view: View) -> None:
        stage, reel = view.stage, self._reel
        subject = self._subject = self._choose(view)
        if subject.frame.bodies is None:
            reel.show(matter_plate(subject, None))
        else:
            refocus = reel.plate and reel.plate.subject.frame is subject.frame
            reel.turn(view, subject, partial(matter_plate, subject), REFOCUS_SECONDS if refocus else None)
        light = view.resource(MatterLight)
        light.plate, light.blend = reel.plate, reel.blend
        if plate := reel.plate:
            stage.between = (plate.before, plate.subject.frame, reel.blend)
        scale = SCALES.get(view.look.lens)
        stage.legend = scale.legend if scale else None

    def leave(self, view: View) -> None:
        self._reel.close()

    def _choose(self, view: View) -> Subject:
        """A moving picture is made quickly. One that has stood a while is made again with more effort."""
        stage, quality, last = view.stage, view.stage.quality, self._subject
        window, effort = Window.before(stage.camera), quality.effort if stage.waits else 1
        wanted = Subject(stage.frame, view.look.lens, window, stage.flat, quality.fineness, quality.points, effort)
        if stage.waits or not last or (last.frame, last.lens, last.flat) != (wanted.frame, wanted.lens, wanted.flat):
            return wanted
        if window != last.window:  # while playing, the next frame will soon bring the new window with it
            return wanted if self._reel.idle > PATIENCE * bool(view.flip_seconds) else last
        if self._reel.idle > STANDING_SECONDS + view.flip_seconds:
            return replace(wanted, effort=quality.effort)
        return last


class StarlightSystem(Layer):
    def enter(self, view: View) -> None:
        self._exposure = 1.0
        self._clear()
        # Two shaders, since software drawing would pay for the window's textures even where they were not used.
        self._far = self.add(view, Order.STARLIGHT, "skin starlight", *skin_mesh(view))
        self._near = self.add(view, Order.STARLIGHT, "skin starlight_near", *skin_mesh(view))
        for node in (self._far, self._near):
            outside_only(node)

    def process(self, view: View) -> None:
        stage, light = view.stage, view.resource(MatterLight)
        if light.plate and light.plate is not self._plate and light.plate.subject.frame.bodies is not None:
            self._take(light.plate)
        elif self._plate and not stage.scenery.matter:  # so that the next universe does not fade in from this one
            self._clear()
        near = self._windows[1] != WHOLE or (light.blend < 1 and self._windows[0] != WHOLE)
        amount = stage.scenery.matter * (1 - smoothstep(0.55, 0.95, stage.scenery.decay))
        show(self._far, amount > 0 and not near)
        show(self._near, amount > 0 and near)
        exposure = _exposure(light.plate, Window.before(stage.camera)) if light.plate else 1.0
        self._exposure = mix(self._exposure, exposure, 1.0 if stage.still else settled(view.dt, ADAPT_SECONDS))
        adapted = self._exposure * mix(1.0, DEEP_HAZE, _depth(view)) * COLD ** (2 * stage.scenery.decay)
        for node in (self._far, self._near):
            tell(
                node,
                skin_before=self._skins[0],
                skin=self._skins[1],
                near_before=self._nears[0],
                near=self._nears[1],
                window_before=self._bounds(0, light.blend),
                window=self._bounds(1, light.blend - 1),
                blend=light.blend,
                gain=amount * (adapted if view.look.lens == Lens.NONE else np.ones(3)),
            )

    def _clear(self) -> None:
        self._plate: MatterPlate | None = None
        self._skins, self._nears = [new_texture(), new_texture()], [new_texture(), new_texture()]
        self._windows, self._drift = [WHOLE, WHOLE], np.zeros(2, np.float32)

    def _take(self, plate: MatterPlate) -> None:
        self._plate, self._drift = plate, plate.points.drift
        self._windows = [self._windows[1], plate.subject.window]
        for textures, pixels in ((self._skins, plate.skin), (self._nears, plate.near)):
            textures.reverse()
            if pixels is not None:
                set_pixels(textures[1], pixels)

    def _bounds(self, which: int, drifted: float) -> tuple[float, ...]:
        """A window's light is carried along with its matter, so that a galaxy glides and is not seen twice."""
        window = self._windows[which]
        if window == WHOLE:
            return (0.0, 0.0, 0.0, 0.0)
        return (*(np.array([window.u, window.y]) + self._drift * drifted), 1 / window.across, 1 / window.down)


class BodiesSystem(Layer):
    def enter(self, view: View) -> None:
        self._plate: MatterPlate | None = None
        self._points = self.add(view, Order.MATTER, "matter star", np.zeros((1, NUMBERS)))
        self._dots = self.add(view, Order.MATTER, "dots", np.zeros((1, 8)))

    def process(self, view: View) -> None:
        stage, light = view.stage, view.resource(MatterLight)
        plate = light.plate
        if plate and plate is not self._plate and plate.subject.frame.bodies is not None:
            self._plate = plate
            set_shape(self._points, plate.points.numbers)
            set_shape(self._dots, plate.dots)
        amount = stage.scenery.matter * (1 - smoothstep(0.55, 0.95, stage.scenery.decay))
        before, after, blend = stage.between
        dots = amount * (1 - stage.scenery.decay) ** 4 * stage.flat * (1 - smoothstep(2, 6, stage.camera.pose.zoom))
        show(self._points, amount > 0 and bool(plate and len(plate.points.keys)))
        show(self._dots, dots > 0)
        tell(self._points, blend=blend, age=mix(before.age, after.age, blend), gain=amount)
        tell(self._dots, gain=dots)


def _exposure(plate: MatterPlate, seen: Window) -> float:
    """A camera that zooms in runs ahead of the plates, so it expects a galaxy rather than be dazzled by one."""
    ahead = math.sqrt(seen.area / plate.subject.window.area)
    return min(plate.exposure, max(GALAXY_EXPOSURE, plate.exposure * ahead))


def _depth(view: View) -> float:
    """From 0 outside a galaxy to 1 beside its well."""
    return smoothstep(0, 2.4, math.log(view.stage.camera.pose.zoom / DEEP_ZOOM))
