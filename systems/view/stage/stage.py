"""The scene, its camera, and the way between pixels and places. Pixels count from the top left."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core as p3d
from PIL import Image

from components.frame import Frame
from models.arrays import F64, Array
from models.surfaces import Flat, Sphere, short_way
from systems.view.stage.camera import Camera
from systems.view.stage.film import Film
from systems.view.stage.flight import Flight
from systems.view.stage.nodes import Node, Order, load_shader, shaded_node
from systems.view.stage.quality import Quality
from systems.view.stage.scenery import Scenery

if TYPE_CHECKING:
    from systems.view.stage.light.lenses import Legend

MAX_DRAWN_WELLS = 160  # the heaviest; the rest are dark
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "software", "basic render")


class Stage:
    def __init__(self, base: Any, shaders: Path, frame: Frame, waits: bool) -> None:
        self.base = base
        self.waits = waits  # for each frame's light, as off screen; a window shows the last light that is ready
        self.still = True  # nothing eases in this drawn frame
        self.frame = frame  # the one on stage: the view's, except for the parent's during a dive
        self.newest = frame  # the view's
        self.between = (frame, frame, 1.0)  # the frames that matter is eased between, and how far
        self.flight: Flight | None = None
        self.legend: Legend | None = None
        self.camera = Camera()
        self.scenery = Scenery()
        self.renderer: str = base.win.get_gsg().get_driver_renderer()
        self.quality = Quality(not waits and any(name in self.renderer.lower() for name in _SOFTWARE_RENDERERS))
        self.scene = p3d.NodePath("scene")
        self.eye = self.scene.attach_new_node(p3d.Camera("eye", p3d.PerspectiveLens()))
        self.film = Film(base, shaders, self.eye)
        self._shaders = shaders
        self._unused: list[Node] = []  # layers that have never been drawn

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self.base.win.get_x_size()), max(1, self.base.win.get_y_size())

    @property
    def in_flight(self) -> bool:
        return self.flight is not None and not self.flight.over

    @property
    def flat(self) -> bool:
        return isinstance(self.camera.surface, Flat)

    @property
    def core_radius(self) -> float:
        """In scene units, and 0 unless the field is shown on the Pulsecore."""
        surface = self.camera.surface
        return surface.radius if isinstance(surface, Sphere) else 0.0

    @property
    def drawn_wells(self) -> Array:
        """Which of the frame's wells have a mesh."""
        return heaviest(self.newest.wells)

    def layer(self, order: Order, vertex: str, fragment: str) -> Node:
        """A new node in the scene, drawn in this order by these two shaders."""
        node = shaded_node(self.scene, fragment, load_shader(self._shaders, vertex, fragment))
        node.set_bin("fixed", order)
        node.set_transparency(p3d.TransparencyAttrib.M_premultiplied_alpha)
        node.set_attrib(p3d.DepthTestAttrib.make(p3d.RenderAttrib.M_less_equal))  # layers share the skin's depth
        self._unused.append(node)
        return node

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Round a drawn frame. A driver compiles a shader at its first use, which must not be at a nova.

        So each hidden layer is drawn once on no pixels: one a frame while the player paints, and the rest at Start.
        """
        self._unused = [node for node in self._unused if not node.is_empty() and node.is_hidden()]
        now = [] if self.waits else self._unused[: None if self.newest.counter else 1]
        for node in now:
            node.show()
            node.set_attrib(p3d.ScissorAttrib.make(0, 0, 0, 0))
        yield
        for node in now:
            node.hide()
            node.clear_attrib(p3d.ScissorAttrib)
        del self._unused[: len(now)]

    def picture(self) -> Image.Image:
        """What was last drawn, with the HUD if there is one."""
        shot = self.base.win.get_screenshot()
        size = (shot.get_x_size(), shot.get_y_size())
        return Image.frombytes("RGB", size, bytes(shot.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)

    def points(self, u: ArrayLike, y: ArrayLike) -> F64:
        """Where places on the field are in the scene."""
        return self.camera.surface.point(u, y)

    def project(self, u: ArrayLike, y: ArrayLike) -> tuple[F64, F64, Array]:
        """The pixels of places on the field, and whether each can be seen."""
        return self.project_points(self.points(u, y))

    def project_points(self, xyz: ArrayLike) -> tuple[F64, F64, Array]:
        camera, points = self.camera, np.asarray(xyz, np.float64)
        px, py, depth = camera.pixels(points)
        inside = (depth > 0) & (px >= 0) & (px < camera.size[0]) & (py >= 0) & (py < camera.size[1])
        return px, py, inside & ~camera.surface.hides(points, camera.eye)

    def ray(self, px: float, py: float) -> tuple[F64, F64]:
        """The eye, and the unit direction through a pixel."""
        return self.camera.ray(px, py)

    def cell_at(self, px: float, py: float) -> tuple[float, float] | None:
        """The row and column under a pixel, as real numbers."""
        place, side = self.camera.place_at(px, py), self.newest.timeline.side
        return None if place is None else (place[1] % 1 * side, place[0] % 1 * side)

    def well_places(self) -> tuple[F64, F64]:
        """Where the frame's wells are drawn."""
        return self.places(self.newest.wells)

    def places(self, rows: Array, table: str = "wells") -> tuple[F64, F64]:
        """Where these rows of a frame's "wells" or "galaxies" are drawn, in step with the matter round them."""
        before, after, blend = self.between
        end = _places_in(getattr(after, table), rows["id"], np.array([rows["u"], rows["y"]]))
        start = _places_in(getattr(before, table), rows["id"], end)
        u, y = (end - short_way(end - start) * (1 - blend)) % 1.0
        return u, y


def heaviest(wells: Array) -> Array:
    chosen = np.zeros(len(wells), bool)
    chosen[np.argsort(-wells["mass"], kind="stable")[:MAX_DRAWN_WELLS]] = True
    return chosen


def _places_in(rows: Array, ids: Array, otherwise: F64) -> F64:
    if not len(rows):
        return otherwise
    at = np.searchsorted(rows["id"], ids).clip(max=len(rows) - 1)
    return np.where(rows["id"][at] == ids, [rows["u"][at], rows["y"][at]], otherwise)
