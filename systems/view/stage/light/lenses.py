"""Lenses colour the skin by one quantity."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Legend:
    title: str
    low: str
    high: str
    colours: list[tuple[float, float, float]]  # sRGB from 0 to 1, evenly spaced from low to high
