"""Registers the camera and every drawn thing."""

from systems.mod import Mod
from systems.schedule import ViewPhase
from systems.view.stage.camera_system import CameraSystem
from systems.view.stage.layers.field import FieldPictureSystem, FlatFieldSystem, PulsecoreSystem, SkinSystem
from systems.view.stage.layers.sky import SkySystem, VeilSystem

DRAWN = (SkySystem, VeilSystem, FieldPictureSystem, PulsecoreSystem, SkinSystem, FlatFieldSystem)


def setup(mod: Mod) -> None:
    mod.view(CameraSystem, phase=ViewPhase.CAMERA)
    for system in DRAWN:
        mod.view(system, phase=ViewPhase.STAGE)
