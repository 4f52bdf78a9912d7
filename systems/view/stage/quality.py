"""How much to draw. Left to itself it follows the time that frames take."""

import math
import statistics

STEP = 0.1
SOFTWARE_START = 0.4
SOFTWARE_BEST = 0.6  # an empty stage is quick at any quality, and the big bang must not find it too high
SLOW, FAST = 1 / 24, 1 / 36  # seconds a frame; a step costs less than the gap between them, so it cannot hunt
FRAMES_JUDGED = 12
LEAST_PIXELS, MOST_PIXELS = 250_000, 8_400_000
LEAST_POINTS, MOST_POINTS = 3_000, 200_000
EFFORT_FROM, FULL_EFFORT = 0.2, 4
FINE_LIGHT = 0.7  # from this quality the light textures have twice the rows and columns


class Quality:
    def __init__(self, software: bool) -> None:
        self.software = software
        self.level = SOFTWARE_START if software else 1.0
        self._seconds: list[float] = []

    def note(self, seconds: float) -> None:
        """Hear how long a frame took. A median ignores the odd stall."""
        self._seconds.append(seconds)
        if len(self._seconds) == FRAMES_JUDGED:
            usual = statistics.median(self._seconds)
            self._seconds.clear()
            best = SOFTWARE_BEST if self.software else 1.0
            self.level = round(min(best, max(0.0, self.level + STEP * ((usual < FAST) - (usual > SLOW)))), 2)

    @property
    def points(self) -> int:
        return round(LEAST_POINTS * (MOST_POINTS / LEAST_POINTS) ** self.level)

    @property
    def fineness(self) -> int:
        return 2 if self.level >= FINE_LIGHT else 1

    @property
    def effort(self) -> int:
        """How many times as many specks a picture gets once it stands still."""
        return FULL_EFFORT if self.level >= EFFORT_FROM else 1

    def film_size(self, size: tuple[int, int]) -> tuple[int, int]:
        if self.level >= 1:
            return size
        pixels = LEAST_PIXELS * (MOST_PIXELS / LEAST_PIXELS) ** self.level
        scale = min(1.0, math.sqrt(pixels / (size[0] * size[1])))
        return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
