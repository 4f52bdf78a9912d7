"""The readout's words and figures, from a frame. Nothing here draws."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from components.frame import Frame
from components.genesis import Genesis
from models import levels
from models.levels import Regime, readable
from models.timeline import FIRST_HARMONIC, FLIPS_PER_TEMPO, Epoch, data_within, tempo

Laws = Mapping[str, Callable[..., Any]]  # a registry's, so that a law that a mod has replaced shows

EPOCHS = {
    Epoch.GENESIS: "The genesis",
    Epoch.FILL: "The Pulsecore fills",
    Epoch.VEIL: "Behind the veil",
    Epoch.SCAFFOLD: "The scaffold stands",
    Epoch.LIFE: "The web grows",
    Epoch.FINAL_WELL: "The final well",
    Epoch.DECAY: "The full decay",
    Epoch.SOURCE: "The Source",
}
_REGIMES = {Regime.LIGHT: "light and wells only", Regime.STARLESS: "no stars", Regime.STARS: ""}
_MOST_SECONDS = 120  # a longer wait is given in minutes
_LAYERS = ("the Pulsecore", "the veil", "the data layer", "the physical layer")


@dataclass(frozen=True, slots=True)
class Line:
    label: str
    value: str
    about: str = ""


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def counted(number: float, noun: str) -> str:
    return f"{number:,.0f} {noun}{'' if number == 1 else 's'}"


def times(number: float, log2_factor: float = 0.0) -> str:
    """A number times a power of two that no float could hold."""
    return readable(math.log2(number) + log2_factor) if number > 0 else "0"


def duration(seconds: float) -> str:
    return f"{math.ceil(seconds)} s" if seconds <= _MOST_SECONDS else f"{round(seconds / 60)} min"


def pulses(frame: Frame) -> int:
    return frame.counter // FLIPS_PER_TEMPO


def state(frame: Frame, direction: int) -> str:
    resting = {Epoch.GENESIS: "Waiting for Start", Epoch.FINAL_WELL: "Ruptured", Epoch.SOURCE: "Nothing is left"}
    return {1: "Pulsing", -1: "Reversing"}.get(direction) or resting.get(frame.epoch, "Paused")


def tempos(frame: Frame) -> str:
    timeline, counter = frame.timeline, frame.counter
    if counter < timeline.data_nova:
        return f"data {data_within(counter) if counter else 0:,} / {timeline.side**2:,} of the skin"
    if counter < timeline.physical_nova:
        done, whole = (tempo(count) - tempo(timeline.data_nova) for count in (counter, timeline.physical_nova))
        return f"the data's count {done} / {whole} · beyond time"
    lived = tempo(min(counter, timeline.final_well)) - tempo(timeline.physical_nova)
    return f"{lived} / {timeline.tempos} since the big bang"


def bits(frame: Frame) -> str:
    if frame.counter == 0:
        return f"{times(int(np.count_nonzero(frame.cells.lit)), frame.genesis.level + 1)} in the Pulsecore"
    return times(frame.counter - 1, frame.genesis.level)


def level(genesis: Genesis) -> str:
    timeline = genesis.timeline
    drawn = f"drawn at {timeline.side:,} cells across" if genesis.level > timeline.model_level else ""
    return dotted(str(genesis.level), drawn)


def outlook(level: int, laws: Laws) -> str:
    """What a level lacks, if anything."""
    return _REGIMES[laws["regime"](level)]


def wells(frame: Frame, laws: Laws) -> str:
    held, law = len(frame.wells), laws["progeny"](frame.genesis.level)
    return f"{held:,} of the law's {times(law)}"


def _true(genesis: Genesis, laws: Laws) -> levels.Constants:
    """With the matter that this game's law sends out, which a mod may have changed."""
    of, timeline = levels.constants(genesis.depth, genesis.heritage), genesis.timeline
    more = math.log2(max(1, laws["matter_count"](timeline)) / data_within(timeline.physical_nova))
    return replace(of, matter=of.matter + more, suns=of.suns + more)


def stars(frame: Frame, laws: Laws) -> str:
    drawn, genesis = frame.figures.get("star_count", 0), frame.genesis
    if not drawn:
        return "none at this level" if frame.regime < Regime.STARS else "none" if frame.age >= 1 else "none yet"
    share = frame.figures["stars"] / frame.figures["matter"] / drawn
    return f"{drawn:,.0f} drawn,\neach for {times(share, _true(genesis, laws).suns)}"


def readout(frame: Frame, genesis: Genesis, direction: int, laws: Laws) -> list[Line]:
    """`genesis` is the one being set, which may be ahead of the frame's."""
    constants = levels.constants(genesis.depth, genesis.heritage)
    harmonic = frame.timeline.harmonic(frame.counter)
    width = f"{times(frame.scale, constants.cell_width)} 𝒞→ℨ" if genesis.level else "1 Zinf"
    values = {
        "State": state(frame, direction),
        "Pulse": dotted(f"{pulses(frame):,}", f"counter {frame.counter:,}"),
        "Tempos": tempos(frame),
        "Bits": bits(frame),
        "Layer": dotted(f"{harmonic:,}", _LAYERS[min(harmonic, FIRST_HARMONIC)]),
        "Level": level(genesis),
        "Scale": f"×{frame.scale:.3f} · 1 cell = {width}",
        "Spin": f"{genesis.spin:.3f} · axis tilt {genesis.tilt:.0f}°",
        "Wells": wells(frame, laws),
        "Stars": stars(frame, laws),
        "Harmonics": f"{harmonic:,} / {frame.timeline.harmonics:,}",
    }
    return [Line(label, value, _ABOUT[label]) for label, value in values.items()]


_ABOUT = {
    "State": "Whether the clock is running, and which way. A universe ruptures at its final well.",
    "Pulse": "How many times the clock has gone from 0 to 1 and back. Each half is one flip, which the counter counts.",
    "Tempos": "Progress through this stage. First data fills the skin, then it counts on outside time, and "
    "then the universe lives its span.",
    "Bits": "The information handled so far. A flip carries twice as much at each deeper level.",
    "Layer": "Each nova adds a layer: the veil, the data, then matter. Later harmonics add to the count.",
    "Level": "How deep this universe is. A deep one is too fine for any screen, so it is drawn on a coarser field "
    "while its laws stay its own.",
    "Scale": "How far the tube has swollen since the big bang, and the true width of a cell in Zinf Pulse Lengths.",
    "Spin": "How fast the Pulsecore turns, up to 0.998, and how far its axis leans. Start fixes both.",
    "Wells": "The wells held now, and the most that this level allows. Each is the seed of a child universe.",
    "Stars": "The stars that you can see, and how many true ones each stands for.",
    "Harmonics": "Echoes of the novas, which come ever faster towards the final well. From the fifth they are rings.",
}


def constants(genesis: Genesis, laws: Laws) -> list[Line]:
    of = _true(genesis, laws)
    return [
        Line("Depth", depth_of(genesis.depth), "The level with its fraction, which a child takes from its well."),
        Line(
            "Drawn at",
            f"{genesis.timeline.side:,} cells across",
            "The model's field. The rest here is the true level's.",
        ),
        Line(
            "Gravity α",
            readable(of.coupling),
            "Gravity's strength. Matter lasts where a level starts below 1, and stars where it starts below 1/137.",
        ),
        Line("True life", f"{readable(of.tempos)} Tempos", "From the big bang to the final well, at the true level."),
        Line("Harmonics", readable(of.harmonics), "How many a true life holds: three for each Tempo."),
        Line("Bits a flip", readable(of.bits_per_flip), "The information that one flip carries."),
        Line("Stretch", f"×{readable(of.stretch)}", "The length of a Tempo here, against one at level 0."),
        Line("Matter", f"{readable(of.matter)} quanta", "All that the big bang sends out."),
        Line("One Sun", f"{readable(of.sun)} quanta", "The mass of an ordinary star under this level's gravity."),
        Line("Suns", readable(of.suns), "How many stars all the matter would make."),
        Line("Wells", times(laws["progeny"](genesis.level)), "The progeny law: the most that this level can hold."),
    ]


def end_card(frame: Frame) -> list[Line]:
    timeline, genesis, children = frame.timeline, frame.genesis, frame.children
    true, modelled = levels.constants(genesis.depth, genesis.heritage), genesis.level > timeline.model_level
    seeding, best = np.count_nonzero(children["child_depth"] >= 0), children["child_depth"].max(initial=-1)
    worth = frame.figures.get("wells_law", 0) / max(1, len(children)) if modelled else 1
    each = f"\neach for {times(worth)}" if worth > 1 else ""
    model = f"as a level {timeline.model_level} model" if modelled else ""
    return [
        Line("Pulses lived", dotted(readable(true.tempos), model), "The true span, from the big bang to the end."),
        Line(
            "Harmonics",
            f"{readable(true.harmonics)}\n{timeline.harmonics:,} run at {timeline.side:,} cells across",
            "The true number, then those that the drawn Pulsecore went through.",
        ),
        Line(
            "Wells held",
            f"{len(children):,} · {seeding:,} can seed{each}",
            "Those at the final well, and how many of the law's each stands for.",
        ),
        Line("Ascendant", f"{np.count_nonzero(children['ascendant']):,}", "Wells whose child is deeper than this one."),
        Line(
            "Best child",
            f"level {int(best)} · {rise(best, genesis)}" if best >= 0 else "none",
            "The child of the heaviest well, and its depth against this universe's.",
        ),
    ]


def rise(depth: float, parent: Genesis) -> str:
    return f"{_hundredths(depth) - _hundredths(parent.depth):+.2f}".replace("-", "−")


def depth_of(depth: float) -> str:
    return f"{_hundredths(depth):.2f}"


def _hundredths(depth: float) -> float:
    """Rounded down, so that a depth never reads as the next level's."""
    return math.floor(round(depth * 100, 6)) / 100


def child_name(well: np.void, parent: Genesis, laws: Laws) -> str:
    """The child of a well that can seed, with all its marks."""
    child = int(well["child_depth"])
    marks = ("Ascendant" if well["ascendant"] else "", outlook(child, laws))
    return dotted(f"Level {child}", f"generation {parent.generation + 1}", *marks)
