"""Which sound goes with which epoch and event."""

import io
import wave
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from models import tones
from models.arrays import F64
from models.timeline import Epoch
from systems.view.stage.flight import IN_SECONDS

BED_LOUDNESS = 0.16
CHORDS = {  # as ratios to the root; the Source is silent
    Epoch.GENESIS: (2, 3),
    Epoch.FILL: (2, 3, 4, 4.5),
    Epoch.VEIL: (1, 2, 2.4, 3, 3.6),
    Epoch.SCAFFOLD: (2, 3, 4.5, 6, 6.75, 9),
    Epoch.LIFE: (1, 2, 3, 4, 5, 6, 7.5, 9),
    Epoch.FINAL_WELL: (1, 4 / 3, 2, 8 / 3, 10 / 3, 5),
    Epoch.DECAY: (1, 1.5, 2.4),
}


@dataclass(frozen=True, slots=True)
class Effect:
    make: Callable[[], F64]
    loudness: float
    gap: float = 1.0  # the least seconds between two


EFFECTS = {  # by the kind of event
    "null_nova": Effect(partial(tones.nova, 0.2, CHORDS[Epoch.VEIL]), 0.5),
    "data_nova": Effect(partial(tones.nova, 0.45, CHORDS[Epoch.SCAFFOLD]), 0.6),
    "physical_nova": Effect(partial(tones.nova, 1.0, CHORDS[Epoch.LIFE]), 0.8),
    "final_well": Effect(partial(tones.nova, 0.0, CHORDS[Epoch.FINAL_WELL]), 0.4),
    "merger": Effect(tones.merger, 0.3, gap=1.8),
    "harmonic": Effect(tones.bell, 0.09, gap=1.2),
    "dive": Effect(partial(tones.plunge, IN_SECONDS), 0.6),
}


def recordings() -> dict[str, bytes]:
    """Every sound as a WAV file, by its epoch's name or its event's kind."""
    sounds = {epoch.name: tones.bed(chord) for epoch, chord in CHORDS.items()}
    sounds |= {kind: effect.make() for kind, effect in EFFECTS.items()}
    return {name: _wav(samples) for name, samples in sounds.items()}


def _wav(samples: F64) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((2, 2, tones.RATE, len(samples), "NONE", ""))
        out.writeframes(np.rint(samples * 32767).astype(np.int16).tobytes())
    return file.getvalue()
