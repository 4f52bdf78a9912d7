"""Plays the score. With no sound device it does nothing at all."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from panda3d import core as p3d

from components.events import Event
from models.easing import approach
from models.timeline import FIRST_RING
from systems.view.sound.score import BED_LOUDNESS, CHORDS, EFFECTS, recordings
from systems.view.stage.light.sources import matter_of
from systems.view.view import View, ViewSystem

BED_FADE_SECONDS = 2.5
BELL_PITCHES = (1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2)  # a scale in which any two agree
MERGER_SHARE = 1e-3  # of the matter, in a well whose chirp is played as it was made
_FOLDER = "/pulsecore-sounds"  # in memory


class SoundSystem(ViewSystem):
    def enter(self, view: View) -> None:
        self._manager: Any = next(iter(view.stage.base.sfxManagerList), None)
        self._making: Future[dict[str, bytes]] | None = None
        self._sounds: dict[str, Any] = {}
        self._beds = dict.fromkeys(CHORDS, 0.0)
        self._last_played: dict[str, float] = {}
        if self._manager and self._manager.is_valid():
            worker = ThreadPoolExecutor(1, thread_name_prefix="sound")
            self._making = worker.submit(recordings)
            worker.shutdown(wait=False)

    def process(self, view: View) -> None:
        if self._making and self._making.done():
            self._load(self._making.result())
            self._making = None
        if not self._sounds:
            return
        self._manager.set_volume(view.look.volume**2)  # the ear's scale is nearer the square root
        self._fade_beds(view)
        for event in view.events:
            self._play(view, event)

    def leave(self, view: View) -> None:
        for sound in self._sounds.values():
            sound.stop()
        p3d.VirtualFileSystem.get_global_ptr().unmount_point(_FOLDER)

    def _load(self, files: dict[str, bytes]) -> None:
        disk = p3d.VirtualFileSystem.get_global_ptr()
        disk.mount(p3d.VirtualFileMountRamdisk(), _FOLDER, 0)
        for name, data in files.items():
            path = f"{_FOLDER}/{name}.wav"
            disk.write_file(path, data, False)
            self._sounds[name] = self._manager.get_sound(path, False, p3d.AudioManager.SM_sample)

    def _fade_beds(self, view: View) -> None:
        for epoch, before in self._beds.items():
            now = self._beds[epoch] = approach(before, epoch == view.stage.frame.epoch, view.dt / BED_FADE_SECONDS)
            sound = self._sounds[epoch.name]
            sound.set_volume(BED_LOUDNESS * math.sqrt(now))
            if now and not before:
                sound.set_loop(True)
                sound.play()
            elif before and not now:
                sound.stop()

    def _play(self, view: View, event: Event) -> None:
        effect = EFFECTS.get(event.kind)
        if not effect or view.time - self._last_played.get(event.kind, -math.inf) < effect.gap:
            return
        pitch, loudness = 1.0, effect.loudness
        if event.kind == "harmonic":
            if event.data["harmonic"] < FIRST_RING:
                return
            pitch = BELL_PITCHES[event.data["harmonic"] % len(BELL_PITCHES)]
        elif event.kind == "merger":  # heavy wells are deep and loud
            weight = event.data["mass"] / matter_of(view.frame) / MERGER_SHARE
            pitch, loudness = min(1.8, max(0.6, max(weight, 1e-9) ** -0.15)), loudness * min(1.0, weight**0.3)
        self._last_played[event.kind] = view.time
        sound = self._sounds[event.kind]
        sound.set_play_rate(pitch)
        sound.set_volume(loudness)
        sound.play()
