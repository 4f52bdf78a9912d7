"""The wall time that each pace gives a flip."""

from components.pace import SLIDER_MAX, SLIDER_MIN, Pace, Speed
from models.timeline import Timeline

_TICK = 0.05  # seconds
_FILL_TICKS, _LIFE_TICKS = 400, 2000
_FEWEST_IN_FILL, _MOST_IN_LIFE = 1, 4  # flips a tick


def flip_seconds(pace: Pace, timeline: Timeline, counter: int) -> float:
    """For the flip that leaves this counter."""
    if pace.speed == Speed.MAX:
        return 0.0
    if pace.speed == Speed.SLIDER:
        return (SLIDER_MIN + SLIDER_MAX - pace.slider) / 1000 / pace.factor
    if counter < timeline.data_nova:
        rate = max(_FEWEST_IN_FILL, (timeline.data_nova - 1) / _FILL_TICKS)
    else:
        rate = min(_MOST_IN_LIFE, (timeline.final_well - timeline.data_nova) / _LIFE_TICKS)
    return _TICK / rate / pace.factor
