"""Registers the camera and every drawn thing, and the sound."""

from systems.mod import Mod
from systems.schedule import ViewPhase
from systems.view.sound.system import SoundSystem
from systems.view.stage.camera_system import CameraSystem, ScenerySystem
from systems.view.stage.layers import field, lattice, matter, novas, sky, well_placing, wells

# These make what the layers draw. They run with the camera, so that a mod's layer finds their work done.
PREPARING = (field.FieldPictureSystem, well_placing.WellPlacingSystem)
LAYERS = (
    sky.SkySystem,
    sky.VeilSystem,
    field.PulsecoreSystem,
    field.SkinSystem,
    field.FlatFieldSystem,
    matter.StarlightSystem,
    lattice.LatticeSystem,
    novas.HarmonicRingSystem,
    matter.BodiesSystem,
    wells.DiskSystem,
    wells.RippleSystem,
    wells.HorizonSystem,
    wells.GlowSystem,
    wells.MarkSystem,
    wells.BlackCoreSystem,
    novas.BigBangSystem,
    novas.NovaFlashSystem,
)


def setup(mod: Mod) -> None:
    mod.view(ScenerySystem, phase=ViewPhase.CAMERA)
    mod.view(matter.MatterLightSystem, after="ScenerySystem")
    mod.view(CameraSystem, after="MatterLightSystem")
    for system in PREPARING:
        mod.view(system, after="CameraSystem")
    for layer in (*LAYERS, SoundSystem):
        mod.view(layer, phase=ViewPhase.STAGE)
