"""Opens Panda3D, in a window or off screen, and runs the view systems once a drawn frame."""

import os
import sys
import time
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d import core as p3d
from PIL import Image

from components.events import Event
from components.frame import Frame
from game.crash import DriverError
from models.errors import InputError
from systems.registry import Registry
from systems.view.driver import Driver
from systems.view.stage.stage import Stage
from systems.view.view import Look, View, ViewSystem

SHADERS = Path(__file__).with_name("shaders")
TIMING_MEMORY = 0.9  # the share of a system's old time that stays in its mean
_OPENGL = (3, 2)
_SETTINGS = f"""
window-title Pulsecore
gl-version {_OPENGL[0]} {_OPENGL[1]}
textures-power-2 none
depth-bits 0
model-cache-dir
print-pipe-types false
default-directnotify-level error
notify-level error
notify-level-device fatal
notify-level-audio fatal
"""


class NoDisplayError(InputError):
    """There is no screen."""


class Display:
    """One at a time in a process. Off screen each picture waits for its light, and quality is full unless set."""

    def __init__(
        self,
        registry: Registry,
        driver: Driver,
        frame: Frame,
        size: tuple[int, int] = (1280, 720),
        offscreen: bool = False,
        look: Look | None = None,
        live: bool = False,
    ) -> None:
        """With `live` it draws off screen as it would in a window, never waiting and adapting its quality."""
        self.closed = self._drawn = False
        self.milliseconds: dict[str, float] = {}  # each view system's recent mean, by name
        self._systems: dict[tuple[str, object], ViewSystem] = {}  # by name and class, in their order
        chosen = f"win-size {size[0]} {size[1]}\naudio-library-name {'null' if offscreen else 'p3openal_audio'}"
        self._settings = p3d.load_prc_file_data("pulsecore", _SETTINGS + chosen)
        self._base = self._open(offscreen)
        stage = Stage(self._base, SHADERS, frame, waits=offscreen and not live)
        self.view = View(stage, driver, registry, frame, look=look or Look())
        try:
            self.enter(registry)
        except BaseException:
            self.close()
            raise

    def enter(self, registry: Registry) -> None:
        """Run this registry's view systems from now on, in place of any before. Those in both carry on."""
        schedule = {(slot.name, slot.make): slot for slot in registry.view_schedule()}
        self._leave(keep=schedule)
        self.view.registry = registry
        for key, slot in schedule.items():
            if key not in self._systems:
                system = slot.make()
                system.enter(self.view)
                self._systems[key] = system
        self._systems = {key: self._systems[key] for key in schedule}

    def draw(self, frame: Frame, events: Iterable[Event] = (), flip_seconds: float = 0.0, dt: float = 0.0) -> None:
        """Draw `dt` seconds on from the last drawn frame. With no time passed it is a still, and nothing eases."""
        start = time.perf_counter()
        view, stage = self.view, self.view.stage
        view.frame, view.events, view.flip_seconds, view.dt = frame, tuple(events), flip_seconds, dt
        view.time += dt
        stage.still = not dt or not self._drawn
        if view.look.quality is not None:
            stage.quality.level = view.look.quality
        for (name, _), system in self._systems.items():
            began = time.perf_counter()
            system.process(view)
            taken = 1000 * (time.perf_counter() - began)
            self.milliseconds[name] = taken + TIMING_MEMORY * (self.milliseconds.get(name, taken) - taken)
        with stage.rehearsal():
            self._base.task_mgr.step()
        self._drawn = True
        if view.look.quality is None and not stage.waits:
            stage.quality.note(time.perf_counter() - start)

    def picture(self) -> Image.Image:
        return self.view.stage.picture()

    def close(self) -> None:
        self.closed = True
        if self._settings is not None:
            self._leave()
            self._base.destroy()
            p3d.unload_prc_file(self._settings)
            self._settings = None

    def _leave(self, keep: Container[object] = ()) -> None:
        for key in reversed([key for key in self._systems if key not in keep]):
            self.milliseconds.pop(key[0], None)
            self._systems.pop(key).leave(self.view)

    def _open(self, offscreen: bool) -> ShowBase:
        with _alsa_hushed():
            base = ShowBase(windowType="none")
        module = "p3headlessgl" if offscreen and sys.platform == "linux" else "pandagl"
        base.pipe = p3d.GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
        kind = "offscreen" if offscreen else "onscreen"
        try:
            if not (base.pipe and base.pipe.is_valid()):
                raise _no_opengl("none was found") if offscreen else NoDisplayError("there is no display for a window")
            if not base.open_main_window(type=kind, pipe=base.pipe, requireWindow=False):
                raise _no_opengl("this one lacks it")
            gsg = base.win.get_gsg()
            if (gsg.driver_version_major, gsg.driver_version_minor) < _OPENGL:
                raise _no_opengl(f"{gsg.driver_renderer} has {gsg.driver_version}")
        except InputError:
            base.destroy()
            p3d.unload_prc_file(self._settings)
            raise
        base.setup_render2d()
        base.disable_mouse()
        base.camNode.set_active(False)
        base.win.disable_clears()
        base.finalizeExit = lambda: setattr(self, "closed", True)  # in place of ending the process
        return base


def _no_opengl(found: str) -> DriverError:
    needed = f"OpenGL {_OPENGL[0]}.{_OPENGL[1]}"
    return DriverError(f"the game needs a graphics driver with {needed}, and {found}. Install a newer one.")


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """Having no sound device is no error, but Linux's sound library writes a page about it to stderr."""
    if sys.platform != "linux":
        yield
        return
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
