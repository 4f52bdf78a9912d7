"""The field's picture, and the three things that carry it: the Pulsecore, the skin and the flat field."""

from functools import partial

from panda3d import core as p3d

from models.arrays import F32, U32
from models.colour import unpack
from models.easing import mix
from models.timeline import data_within
from systems.view.stage.layers.layer import Layer
from systems.view.stage.light.field import FieldPlate, field_plate
from systems.view.stage.nodes import Node, Order, grid, new_texture, one_quad, set_pixels, show, tell
from systems.view.stage.reel import Reel
from systems.view.view import Lens, View, ViewSystem

SKIN_GRID, SOFTWARE_SKIN_GRID = (160, 96), (64, 40)  # software pays dearly for small triangles
MOST_SQUEEZED = 60.0
UNDER_LATTICE, UNDER_MATTER = 0.4, 0.004  # the field's brightness on the skin


class FieldPictureSystem(ViewSystem):
    """Keeps the uniforms of `field.glsl`."""

    def enter(self, view: View) -> None:
        self._reel: Reel[FieldPlate] = Reel()
        self._textures = [new_texture(), new_texture()]

    def process(self, view: View) -> None:
        stage, frame, scenery = view.stage, view.stage.frame, view.stage.scenery
        if self._reel.turn(view, frame, partial(field_plate, frame.cells)) and self._reel.plate:
            self._textures.reverse()
            set_pixels(self._textures[1], self._reel.plate.pixels)
        under_matter = UNDER_MATTER * (view.look.lens == Lens.NONE) * (1 - scenery.decay)
        squeezed = 1.0 if stage.flat else min(MOST_SQUEEZED, 1 / scenery.size)  # it glows as it draws in
        tell(
            stage.scene,
            field_before=self._textures[0],
            field=self._textures[1],
            field_blend=self._reel.blend,
            field_side=float(self._textures[1].get_x_size()),
            field_gain=mix(mix(1.0, UNDER_LATTICE * squeezed, scenery.standing), under_matter, scenery.matter),
        )

    def leave(self, view: View) -> None:
        self._reel.close()


class PulsecoreSystem(Layer):
    def enter(self, view: View) -> None:
        self._core = self.add(view, Order.SKIN, "ball core", *one_quad(), room=1.0)
        self._halo = self.add(view, Order.LATTICE, "ball core_halo", *one_quad(), room=1.5)
        self._core.set_depth_write(True)

    def process(self, view: View) -> None:
        stage, scenery = view.stage, view.stage.scenery
        capacity = stage.frame.timeline.side**2
        for node in (self._core, self._halo):
            show(node, not stage.flat and scenery.decay < 1)
            tell(
                node,
                ball=scenery.core.radius,
                turn=p3d.LMatrix4f(p3d.LMatrix3f(*scenery.core.turn.flat)),
                fill=min(1.0, data_within(round(scenery.counter)) / capacity) * min(1.0, scenery.counter),
                tint=unpack(stage.frame.genesis.colour) ** 2,
                standing=scenery.standing,
                amount=1 - scenery.decay**2,
            )


class SkinSystem(Layer):
    def enter(self, view: View) -> None:
        self._bright = self.add(view, Order.SKIN, "skin", *skin_mesh(view))
        self._faint = self.add(view, Order.SKIN, "skin skin_faint", *skin_mesh(view))
        for node in (self._bright, self._faint):
            outside_only(node)
            node.set_depth_write(True)

    def process(self, view: View) -> None:
        stage = view.stage
        stands = stage.scenery.standing > 0 and not stage.flat
        show(self._bright, stands and stage.scenery.matter < 1)
        show(self._faint, stands and stage.scenery.matter == 1)
        tell(self._faint, amount=1 - stage.scenery.decay**4)


class FlatFieldSystem(Layer):
    def enter(self, view: View) -> None:
        self._field = self.add(view, Order.SKIN, "skin flat_field", *grid(1, 1))

    def process(self, view: View) -> None:
        show(self._field, view.stage.flat)


def skin_mesh(view: View) -> tuple[F32, U32]:
    """Every layer on the skin has the same one, or their depths would differ."""
    return grid(*(SOFTWARE_SKIN_GRID if view.stage.quality.software else SKIN_GRID))


def outside_only(node: Node) -> None:
    """The inside of the tube is never drawn."""
    node.set_two_sided(False)
