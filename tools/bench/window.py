"""The benchmark table's rows that need a screen, or a stand-in for one."""

from tools.bench.drawing import frame_rates
from tools.bench.hover import hover_seconds


def drawing(model_level: int) -> dict[str, float]:
    rates = frame_rates(model_level, offscreen=True)
    return {"drawing, median frame": 1 / rates["median_fps"], "drawing, longest frame": rates["longest_ms"] / 1000}


def picking(_: int) -> dict[str, float]:
    return {"a hover over 1,000 wells": max(hover_seconds().values())}
