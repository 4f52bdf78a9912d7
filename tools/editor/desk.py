"""What the editor's panels share."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, field
from pathlib import Path
from typing import cast

from msgspec.structs import replace

from game.library.notes import Bookmark, CameraKey, Notes
from game.library.panels.browser import Browser, chore
from game.runs import Run, read_run
from systems.view.stage.camera import Pose
from systems.view.view import View
from tools.editor.playback import Playback

PLOTS, ENTITIES, INSPECTOR, BRANCH = "Plots", "Entities", "Inspector", "Branch"
COMMANDS, GENESIS, MARKS, EXPORT = "Commands", "Genesis", "Bookmarks and camera", "Export"
_FIRSTS = {"first_star": "First star", "first_well": "First well"}


def playback(view: View) -> Playback:
    return cast(Playback, view.driver)


@dataclass(slots=True)
class Desk:
    load: Callable[[Path], Run] = read_run  # opens a run with its mods
    notes: Notes = field(default_factory=Notes)
    noted: str = ""  # the id of the run that they are of
    steered: bool = False  # whether the camera follows its keys

    def follow(self, view: View) -> None:
        """A branch takes over the marks of the run that it left."""
        manifest = playback(view).manifest
        if manifest.id != self.noted:
            left, inherited = self.notes, manifest.origin and manifest.origin.run == self.noted
            self.noted, self.notes = manifest.id, view.resource(Browser).library.notes(manifest.id)
            if inherited and self.notes == Notes() and (left.bookmarks or left.camera):
                self.change(view, bookmarks=left.bookmarks, camera=left.camera)

    def change(self, view: View, **changes: tuple[Bookmark, ...] | tuple[CameraKey, ...]) -> None:
        ordered = {name: tuple(sorted(marks, key=lambda mark: mark.counter)) for name, marks in changes.items()}
        self.notes, run_id = replace(self.notes, **ordered), self.noted
        chore(view, lambda: view.resource(Browser).library.change_notes(run_id, **ordered))


def toggle_bookmark(view: View) -> None:
    desk, counter = view.resource(Desk), playback(view).counter
    others = tuple(mark for mark in desk.notes.bookmarks if mark.counter != counter)
    new = (Bookmark(counter, f"Bookmark {len(others) + 1}"),) if others == desk.notes.bookmarks else ()
    desk.change(view, bookmarks=others + new)


def set_camera_key(view: View) -> None:
    desk, counter = view.resource(Desk), playback(view).counter
    others = (key for key in desk.notes.camera if key.counter != counter)
    desk.change(view, camera=(*others, camera_key(view)))


def camera_key(view: View) -> CameraKey:
    """The camera as it stands."""
    return CameraKey(playback(view).counter, Pose(*map(float, astuple(view.stage.camera.pose))))


def landmarks(view: View) -> dict[int, str]:
    """The moments that the playhead jumps between, in order."""
    player, timeline = playback(view), playback(view).run.genesis.timeline
    named = {0: "Genesis", timeline.null_nova: "Null Nova", timeline.data_nova: "Data Nova"}
    named |= {timeline.physical_nova: "Physical Nova", timeline.final_well: "Final well", timeline.source: "The Source"}
    named |= {event.counter: _FIRSTS[event.kind] for event in player.run.events if event.kind in _FIRSTS}
    named |= {mark.counter: mark.name for mark in view.resource(Desk).notes.bookmarks}
    return {counter: named[counter] for counter in sorted(named) if counter <= player.end}


def jump(way: int, view: View) -> None:
    player = playback(view)
    beyond = [counter for counter in (*landmarks(view), player.end) if (counter - player.counter) * way > 0]
    if beyond:
        player.seek(beyond[0] if way > 0 else beyond[-1])


def play_or_pause(way: int, view: View) -> None:
    view.driver.play(0 if view.driver.direction else way)


def toggle_loop(view: View) -> None:
    """Round the span between the landmarks each side of the playhead."""
    player, marks = playback(view), [*landmarks(view), playback(view).end]
    first = max((counter for counter in marks if counter <= player.counter and counter < player.end), default=0)
    player.loop = None if player.loop else (first, min((c for c in marks if c > first), default=player.end))
