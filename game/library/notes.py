"""What the player adds to a run. It is kept beside the library, so that looking at a run never rewrites it."""

from msgspec import Struct, structs

from game.runs.manifest import Counter, Manifest, Name
from systems.view.stage.camera import MAX_ELEVATION, MAX_ZOOM, MIN_ZOOM, Pose


class Bookmark(Struct, frozen=True):
    counter: Counter
    name: Name


class CameraKey(Struct, frozen=True):
    """Where the camera is at one counter of a video."""

    counter: Counter
    pose: Pose

    def __post_init__(self) -> None:
        pose = self.pose
        turned = abs(pose.azimuth) < 1e9 and abs(pose.elevation) <= MAX_ELEVATION
        if not (turned and MIN_ZOOM <= pose.zoom <= MAX_ZOOM and 0 <= pose.u <= 1 and 0 <= pose.y <= 1):
            raise ValueError("the camera cannot stand there")


class Notes(Struct, frozen=True):
    name: Name | None = None  # with none, the run's own stands
    bookmarks: tuple[Bookmark, ...] = ()
    camera: tuple[CameraKey, ...] = ()

    def naming(self, manifest: Manifest) -> Manifest:
        return manifest if self.name is None else structs.replace(manifest, name=self.name)
