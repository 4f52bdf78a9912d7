"""Finds the galaxies, measures them, and keeps their ids from one survey to the next."""

import numpy as np

from components.matter import Matter
from components.wells import Census, Galaxy, Motion
from models.arrays import F32, F64, I32, I64
from models.kernels import clouds
from models.kernels.threads import Part, over_rows, spread
from models.laws.stars import GALAXY_BODIES, GALAXY_DENSITY, GALAXY_SHARE
from models.scaffold import sample
from systems.simulation.survey import Survey, SurveySystem
from systems.world import World

_PIECES = 8  # of the bodies, each summed alone, so that the number of threads cannot change a sum
_KEPT_DOWN_TO = 0.5  # of the least mass, so that a galaxy at the limit does not come and go


class GalaxySystem(SurveySystem):
    def survey(self, world: World, survey: Survey) -> None:
        bodies, sent, rows = world.bodies, world.one(Matter).sent, 1 << survey.bits
        masses = np.add.reduce(over_rows(clouds.weigh_clouds, (bodies.u, bodies.y, bodies.mass), survey.bits))
        density = clouds.blurred((masses * (masses.size / sent)).astype(np.float32).reshape(rows, -1))
        # Galaxies are sought on a softer map, where a disc's knots do not count as peaks of their own.
        basin, peaks = clouds.basins(clouds.blurred(density), GALAXY_DENSITY)
        places = np.stack([(peaks % (4 * rows) + 0.5) / (4 * rows), (peaks // (4 * rows) + 0.5) / rows], axis=-1)
        girth = world.metric.girth(places[:, 1])
        sums = _sums(world, survey, density, basin, np.column_stack([places, girth]))

        least = sent * max(GALAXY_SHARE, GALAXY_BODIES / len(bodies))
        ids = _track(world, basin.reshape(rows, -1), sums[:, clouds.MASS] / least)
        found = np.flatnonzero(ids)
        centres, coherence = _measure(world, survey, ids[found], sums[found], places[found], girth[found])
        renumbered = np.full(len(peaks) + 1, -1, np.int32)
        renumbered[found] = np.arange(len(found))
        member, shares = renumbered.take(basin, mode="wrap").reshape(rows, -1), sums[found, clouds.MASS] / sent
        world.add(world.universe, Census(density, member, ids[found], centres, shares, coherence))


def _sums(world: World, survey: Survey, density: F32, basin: I32, peaks: F64) -> F64:
    b, sums = world.bodies, np.zeros((_PIECES, len(peaks), clouds.SUMS))
    clouded = survey.bits, density.ravel(), basin, peaks

    def task(part: Part) -> None:
        for piece in range(_PIECES)[part.of(_PIECES)]:
            s = Part(piece, _PIECES).of(len(b))
            clouds.sum_basins(b.u[s], b.y[s], b.vu[s], b.vy[s], b.mass[s], b.state[s], *clouded, sums[piece])

    spread(task, len(b))
    return sum(sums[1:], sums[0])


def _track(world: World, basin: I32, masses: F64) -> I64:
    """The id of the galaxy in each basin, or 0. Of the galaxies that have fallen into one, the heaviest lives on."""
    ids = [0] * len(masses)
    known = sorted(world.query(Galaxy, Motion), key=lambda row: -row[1].mass)
    homes = sample(basin, np.array([(motion.u, motion.y) for _, _, motion in known]).reshape(-1, 2))
    for (entity, _, _), home in zip(known, homes.tolist(), strict=True):
        if home >= 0 and not ids[home] and masses[home] >= _KEPT_DOWN_TO:
            ids[home] = entity
        else:
            world.remove(entity)
    for home in np.flatnonzero(masses >= 1).tolist():
        if not ids[home]:
            ids[home] = world.spawn(
                Galaxy(0.0, 0.0, 0.0, 0.0, 0.0, False, 0, world.counter, arms=float(home)), Motion(0.0, 0.0)
            )
    return np.array(ids, np.int64)


def _measure(world: World, survey: Survey, ids: I64, sums: F64, peaks: F64, girth: F64) -> tuple[F64, F64]:
    """Update each galaxy. Returns their centres (u, y, vu, vy), and how much of their motion is rotation."""
    x, y, vx, vy, r2, v2, spin = sums[:, clouds.X :].T / sums[:, clouds.WEIGHT]
    size = np.sqrt(np.maximum(r2 - x * x - y * y, 1e-12))
    rotation = (spin - x * vy + y * vx) / (size * survey.hubble)
    speed_squared = np.maximum((v2 - vx * vx - vy * vy) / (survey.hubble * survey.hubble), 1e-12)
    dispersion = np.sqrt(np.maximum(speed_squared - rotation * rotation, 0) / 2)
    centres = np.stack([(1 + peaks[:, 0] + x / girth) % 1, (1 + peaks[:, 1] + y * girth) % 1, vx, vy], axis=-1)
    discs = world.law("disc")(rotation, dispersion)
    columns = ids, sums[:, clouds.MASS], sums[:, clouds.STARS], size, rotation, dispersion, discs, centres
    known = {entity: (galaxy, motion) for entity, galaxy, motion in world.query(Galaxy, Motion)}
    for entity, *figures, centre in zip(*(column.tolist() for column in columns), strict=True):
        galaxy, motion = known[entity]
        galaxy.mass, galaxy.stars, galaxy.size, galaxy.rotation, galaxy.dispersion, galaxy.disc = figures
        motion.u, motion.y, motion.vu, motion.vy = centre
    return centres, np.clip(rotation / np.sqrt(speed_squared), -1, 1)
