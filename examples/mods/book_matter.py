"""The book's matter count: only the data gathered between the Data Nova and the Physical Nova becomes matter.

That is about (25/9)·4^L cells, where the game sends out all (169/9)·4^L. The rest stays data, as Data Matter.
"""

import pulsecore

VERSION = "1.0"
API = 1


def setup(mod: pulsecore.Mod) -> None:
    all_data = mod.current_law("matter_count")

    def matter_count(timeline: pulsecore.Timeline) -> float:
        return float(all_data(timeline) - timeline.side**2)

    def data_matter(timeline: pulsecore.Timeline) -> float:
        return timeline.side**2 / matter_count(timeline)

    mod.law("matter_count", matter_count)
    mod.law("data_matter", data_matter)
