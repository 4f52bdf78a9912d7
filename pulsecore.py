"""The public API: all that mods and scripts import. docs/api.md describes each name."""

from components.commands import ERASE, KEEP, Continue, Dive, EditWell, Entry, Inject, Paint, SetGenesis, Start
from components.events import Event
from components.frame import Frame
from components.genesis import Genesis
from components.links import BodyLink, CellLink
from components.matter import Matter
from components.pattern import Pattern
from components.tables import Bodies, Cells, Motes, Particles
from components.wells import Galaxy, Motion, Well, WellKind
from game.mods.checking import Difference, check_mods
from game.mods.failure import ModError
from game.mods.loading import load_mods
from game.mods.source import API_VERSION
from game.mods.window import hud
from game.patterns import parse_pattern, read_pattern, stamp, to_rle
from game.scripting import Run, frame_arrays, live, read_run, save_run, write_run
from game.simulation import Simulation, Snapshot
from models.arrays import F32, F64, I32, I64, U8, U32, Array, Bools
from models.colour import DARK
from models.colour import pack as rgb
from models.colour import unpack as unpack_rgb
from models.errors import InputError
from models.kernels.chance import chance
from models.kernels.jit import kernel
from models.kernels.threads import Part, spread
from models.levels import Regime
from models.matter import State
from models.metric import TURN, to_turns
from models.steady import steady
from models.surfaces import short_way
from models.timeline import Epoch, Timeline
from systems.mod import Mod
from systems.registry import Registry, Stroke
from systems.schedule import Phase, ViewPhase
from systems.view.view import View, ViewSystem
from systems.world import System, World

__all__ = [
    "API_VERSION",
    "DARK",
    "ERASE",
    "F32",
    "F64",
    "I32",
    "I64",
    "KEEP",
    "TURN",
    "U8",
    "U32",
    "Array",
    "Bodies",
    "BodyLink",
    "Bools",
    "CellLink",
    "Cells",
    "Continue",
    "Difference",
    "Dive",
    "EditWell",
    "Entry",
    "Epoch",
    "Event",
    "Frame",
    "Galaxy",
    "Genesis",
    "Inject",
    "InputError",
    "Matter",
    "Mod",
    "ModError",
    "Motes",
    "Motion",
    "Paint",
    "Part",
    "Particles",
    "Pattern",
    "Phase",
    "Regime",
    "Registry",
    "Run",
    "SetGenesis",
    "Simulation",
    "Snapshot",
    "Start",
    "State",
    "Stroke",
    "System",
    "Timeline",
    "View",
    "ViewPhase",
    "ViewSystem",
    "Well",
    "WellKind",
    "World",
    "chance",
    "check_mods",
    "frame_arrays",
    "hud",
    "kernel",
    "live",
    "load_mods",
    "parse_pattern",
    "read_pattern",
    "read_run",
    "rgb",
    "save_run",
    "short_way",
    "spread",
    "stamp",
    "steady",
    "to_rle",
    "to_turns",
    "unpack_rgb",
    "write_run",
]  # fmt: skip
