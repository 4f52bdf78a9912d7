"""Every sound of the game, as stereo samples from −1 to 1."""

import math

import numpy as np

from models.arrays import F64

RATE = 22_050  # samples a second
LOOP_SECONDS = 8
ROOT = 55.0  # Hz: the A on which every chord stands
_HALL_SECONDS = 0.55  # for an echo to fall to 1/e


def bed(ratios: tuple[float, ...]) -> F64:
    """A slow chord over a breath of noise. Every wave fits the loop a whole number of times, so it has no seam."""
    t, random = _time(LOOP_SECONDS), np.random.default_rng(len(ratios))
    spectrum = np.zeros((len(t) // 2 + 1, 2), complex)
    for voice, ratio in enumerate(ratios):
        middle, swells = round(ROOT * ratio * LOOP_SECONDS), 1 + voice % 3
        for line, size in ((middle, 1.0), (middle - swells, 0.45), (middle + swells, 0.3)):  # they beat, in each ear
            spectrum[line] += size / ratio**0.7 * np.exp(1j * math.tau * random.random(2))
    return _levelled(np.fft.irfft(spectrum, axis=0) * len(t) / 2 + 0.07 * _noise(t, 260, random))


def nova(weight: float, ratios: tuple[float, ...]) -> F64:
    """A falling boom under a chord that rings on. `weight` runs from 0 to 1, the big bang."""
    t, random = _time(3 + 3 * weight), np.random.default_rng(len(ratios))
    boom = np.sin(math.tau * (38 * t + 28 * (1 - np.exp(-3 * t)))) * np.exp(-t / (0.5 + weight))
    roar = 0.3 * _noise(t, 180, random) * np.exp(-t / 1.4) + 0.16 * _noise(t, 2200, random) * np.exp(-t / 0.35)
    ring = sum(np.sin(math.tau * 4 * ROOT * ratio * t) / ratio for ratio in ratios) * np.exp(-t / 1.1)
    return _in_hall((0.4 + weight) * boom + weight * roar + 0.22 * ring, attack=0.02)


def merger() -> F64:
    """The chirp of two wells: the pitch climbs as the time left to the power −3/8, and the one well rings down."""
    t, meeting = _time(2.2), 0.7
    left = np.maximum(meeting - t, 0) / meeting + 0.006
    pitch = 1.3 * ROOT * left ** (-3 / 8)
    loudness = left**-0.25 * np.exp(-np.maximum(t - meeting, 0) / 0.04)
    return _in_hall(loudness * np.sin(math.tau * np.cumsum(pitch, axis=0) / RATE), attack=0.3)


def bell() -> F64:
    t = _time(2.5)
    partials = ((1, 1), (2.01, 0.35), (2.76, 0.2), (5.4, 0.06))
    strikes = [size * np.sin(math.tau * 8 * ROOT * ratio * t) * np.exp(-2.2 * ratio * t) for ratio, size in partials]
    return _in_hall(np.sum(strikes, axis=0), attack=0.005)


def plunge(seconds: float) -> F64:
    """A wind that rises for this long, and then falls quiet."""
    t, random = _time(seconds + 2), np.random.default_rng(1)
    rise = np.minimum(t / seconds, 1)
    wind = _noise(t, 200, random) * (1 - rise) + _noise(t, 1100, random) * rise**3
    tone = np.sin(math.tau * ROOT * np.cumsum(1 + 3 * rise**3, axis=0) / RATE)
    return _in_hall((0.5 * wind + tone) * rise * np.exp(-np.maximum(t - seconds, 0) / 0.08), attack=0.1)


def _time(seconds: float) -> F64:
    return np.arange(round(seconds * RATE))[:, None] / RATE


def _noise(t: F64, pitch: float, random: np.random.Generator) -> F64:
    """It is dark above `pitch`, and it loops."""
    bands = np.fft.rfftfreq(len(t), 1 / RATE)[:, None] / pitch
    noise = np.fft.irfft(np.fft.rfft(random.normal(size=(len(t), 2)), axis=0) * bands / (1 + bands**3), len(t), axis=0)
    return noise / noise.std()


def _in_hall(dry: F64, attack: float) -> F64:
    """With an echo, and with no click at either end."""
    t = _time(len(dry) / RATE)
    dry = dry * np.minimum(1, t / attack)
    hall = np.random.default_rng(0).normal(size=(len(t), 2)) * np.exp(-t / _HALL_SECONDS)
    spectra = (np.fft.rfft(each, 2 * len(t), axis=0) for each in (dry, hall / np.linalg.norm(hall, axis=0)))
    wet = np.fft.irfft(math.prod(spectra), axis=0)[: len(t)]
    return _levelled((dry + 0.6 * wet) * np.minimum(1, (t[-1] - t) / 0.6))


def _levelled(sound: F64) -> F64:
    return sound / np.abs(sound).max()
