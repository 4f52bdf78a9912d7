"""How wells come to be, within the progeny law."""

import numpy as np

from components.events import Event
from components.matter import Matter
from components.scaffold import Scaffold
from components.wells import Census, Galaxy, Motion, Well, WellKind
from models.colour import DARK
from models.kernels.wells import collapse, skim
from models.laws.wells import GALACTIC_SHARE, MOST_WELLS
from models.levels import MAX_SPIN
from models.scaffold import sample
from models.spin import axis_vector
from systems.world import World

_PROTO_SPACING = 0.04  # where the skin's area is 1
_KEPT_FOR_GALAXIES = 0.25  # of the law, which stellar wells may not fill


def room_for_wells(world: World, spare: bool = False) -> int:
    """How many more wells there may be. `spare` leaves some of that room to galaxies still to come."""
    most = min(world.law("progeny")(world.genesis.level), MOST_WELLS)
    return max(0, int(most * (1 - spare * _KEPT_FOR_GALAXIES)) - len(world.query(Well)))


def open_well(world: World, kind: WellKind, motion: Motion, colour: int, mass: float, spin: float) -> int:
    """A well formed from matter, with its axis upright on the skin."""
    x, y, z = world.metric.normal(np.array([motion.u]), np.array([motion.y]))[0].tolist()
    well, matter = (
        world.spawn(Well(kind.value, mass, spin, (x, y, z), colour, world.counter), motion),
        world.one(Matter),
    )
    if not matter.wells_made:
        world.emit("first_well", well=well, u=motion.u, y=motion.y)
    matter.wells_made += 1
    return well


def open_proto_wells(world: World, _: Event) -> None:
    """At the Data Nova: on the richest nodes that are not crowded together, with the genesis's spin."""
    genesis, scaffold = world.genesis, world.one(Scaffold)
    wanted = min(room_for_wells(world), world.law("proto_wells")(world.regime, world.law("progeny")(genesis.level)))
    nodes, chosen = scaffold.nodes.astype(np.float64), list[int]()
    for node in np.argsort(-scaffold.node_data, kind="stable").tolist():
        if len(chosen) == wanted:
            break
        along, across = ((nodes[chosen] - nodes[node] + 0.5) % 1 - 0.5).T
        girth = world.metric.girth(nodes[node, 1])
        if np.all(np.square(along * girth) + np.square(across / girth) > _PROTO_SPACING * _PROTO_SPACING):
            chosen.append(node)
    x, y, z = axis_vector(genesis.tilt, genesis.azimuth).tolist()
    for node in chosen:
        colour = int(sample(world.cells.colour, nodes[node]))
        colour = genesis.colour if colour == DARK else colour
        well = Well(WellKind.PROTO.value, 0.0, genesis.spin, (x, y, z), colour, world.counter)
        world.spawn(well, Motion(*nodes[node].tolist()))


def feed_proto_wells(world: World, _nova: Event) -> None:
    """At the Physical Nova, they take their first mass from all the matter sent out."""
    matter, scaffold, wells = world.one(Matter), world.one(Scaffold), world.query(Well, Motion)
    richness = [scaffold.node_data[np.abs(scaffold.nodes - (at.u, at.y)).max(axis=1).argmin()] for _, _, at in wells]
    wanted = world.law("proto_mass")(world.genesis.depth, np.array(richness, np.float64)) * (matter.sent / matter.grain)
    owed = np.cumsum(np.maximum(1, np.floor(wanted)))
    if len(owed):
        taken = skim(world.bodies.mass, owed[-1] * matter.grain, matter.grain) / matter.grain
        for (_, well, _), grains in zip(
            wells, np.diff(np.rint(owed / owed[-1] * taken), prepend=0).tolist(), strict=True
        ):
            well.mass += grains * matter.grain


def collapse_galaxies(world: World, bits: int) -> None:
    """Dense gas collapses into a well in each galaxy that has none, the heaviest galaxies first."""
    census, matter, b = world.one(Census), world.one(Matter), world.bodies
    ripe = np.flatnonzero(world.law("collapse")(census.shares))
    ripe = ripe[np.argsort(-census.shares[ripe], kind="stable")]
    known = dict(world.query(Galaxy))
    galaxies = {n: known[entity] for n, entity in zip(ripe.tolist(), census.galaxies[ripe].tolist(), strict=True)}
    bare = [n for n, galaxy in galaxies.items() if not galaxy.well and galaxy.mass > galaxy.stars]
    bare = bare[: room_for_wells(world)]
    if not bare:
        return
    bites = np.zeros(len(census.galaxies))
    bites[bare] = [min(0.5, GALACTIC_SHARE * matter.sent / (galaxies[n].mass - galaxies[n].stars)) for n in bare]
    masses, colours = collapse(b.u, b.y, b.mass, b.state, b.colour, bits, census.member.ravel(), bites, matter.grain)
    for n in bare:
        if masses[n]:
            motion, spin = Motion(*census.centres[n].tolist()), min(MAX_SPIN, abs(float(census.rotations[n])))
            well = galaxies[n].well = open_well(
                world, WellKind.GALACTIC, motion, int(colours[n]), float(masses[n]), spin
            )
            world.get(well, Well).galaxy = int(census.galaxies[n])
