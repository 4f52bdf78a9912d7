"""The built-in simulation, registered as any mod would be."""

from components import commands
from components.clock import Clock, Figures
from components.genesis import Genesis
from components.links import BodyLink, CellLink, Ids, Pulse
from components.matter import Matter
from components.scaffold import Scaffold
from components.tables import Bodies, Cells, Motes, Original
from components.wells import Census, Galaxy, Motion, Progeny, Well
from models import levels
from models.laws import matter, stars, wells
from models.rules import PULSE_RULE
from systems.mod import Mod
from systems.schedule import Phase
from systems.simulation import clock, painting, progeny, well_births
from systems.simulation.account import ACCOUNT, AccountSystem
from systems.simulation.fading import DecaySystem, EvaporationSystem
from systems.simulation.field import FieldSystem, SpinSystem, pulse_rule
from systems.simulation.galaxies import GalaxySystem
from systems.simulation.gas import GasSystem
from systems.simulation.matter import MatterSystem
from systems.simulation.nova import NovaSystem
from systems.simulation.stars import StarSystem
from systems.simulation.wells import WellSystem

LAWS = (
    *(levels.regime, levels.dilation),
    *(matter.matter_count, matter.data_matter, matter.cell_weight, matter.evaporation),
    *(stars.cooling, stars.rotation_curve, stars.disc, stars.star_formation, stars.star_mass, stars.star_lifetime),
    *(wells.progeny, wells.proto_wells, wells.proto_mass, wells.collapse, wells.appetite, wells.merged_spin),
    *(wells.ascendant, wells.child_depth),
)


def setup(mod: Mod) -> None:
    mod.system(clock.ClockSystem, phase=Phase.CLOCK)
    mod.system(FieldSystem, phase=Phase.FIELD)
    mod.system(SpinSystem, after="FieldSystem")
    mod.system(NovaSystem, phase=Phase.NOVA)
    mod.system(MatterSystem, phase=Phase.MATTER)
    mod.system(GalaxySystem, phase=Phase.LIFE)
    mod.system(GasSystem, after="GalaxySystem")
    mod.system(StarSystem, after="GasSystem")
    mod.system(WellSystem, after="StarSystem")
    mod.system(EvaporationSystem, after="WellSystem")
    mod.system(DecaySystem, after="EvaporationSystem")
    mod.system(AccountSystem, phase=Phase.RECORD)
    mod.system(progeny.ProgenySystem, after="AccountSystem")

    mod.component(Ids, Genesis, Clock, Figures, Cells, Scaffold, Matter, Bodies, Motes, Census, Progeny)
    mod.component(Motion, Well, Galaxy, BodyLink, CellLink, Pulse, Original)

    mod.command(commands.SetGenesis, painting.set_genesis)
    mod.command(commands.Paint, painting.paint)
    mod.command(commands.Inject, painting.inject)
    mod.command(commands.Start, clock.start)
    mod.command(commands.Continue, clock.carry_on)
    mod.command(commands.Dive, progeny.dive)
    mod.command(commands.EditWell, progeny.edit_well)

    mod.on("start", painting.settle_field)
    mod.on("data_nova", well_births.open_proto_wells)
    mod.on("physical_nova", well_births.feed_proto_wells)

    mod.rule(PULSE_RULE, pulse_rule)
    for law in LAWS:
        mod.law(law.__name__, law)

    mod.plot("Expansion", "expansion")
    mod.plot("Mass", *ACCOUNT)
    mod.plot("Star formation", "star_formation")
    mod.plot("Density contrast", "contrast")
    mod.plot("Wells against the law", "well_count", "wells_law")
