"""Gas and stars. Rates are per e-fold of expansion, masses are shares of the matter, and stars weigh in Suns."""

import numpy as np

from models.arrays import F32, F64, Bools

CLOUD_ROWS = 128  # a cloud is 1/65,536 of the skin, wherever there are bodies enough to fill it
GALAXY_DENSITY = 4.5  # against the mean
GALAXY_SHARE, GALAXY_BODIES = 4e-4, 6  # the least that is a galaxy
SUPERNOVA_SUNS = 8.0
LIGHTEST_STAR = 0.45
_HEAVIEST_STAR = 60.0
_SUN_LIFETIME = 0.72  # lives; ours is 10 billion years of 13.8
_COOLING, _HOT_HALO_SHARE = 14.0, 0.012
_DISC_SPEED, _DISC_CORE = 0.49, 0.05
_STAR_DENSITY, _STAR_EFFICIENCY = 6.0, 0.42


def cooling(share: F64) -> F64:
    """How fast each galaxy's gas sheds its random motion. The heaviest halos are too hot to do it well."""
    return _COOLING / (1 + np.square(share / _HOT_HALO_SHARE))


def rotation_curve(share: F64) -> tuple[F64, F64]:
    """The speed, in lengths an e-fold, at which a disc's rim turns, and the radius within which it turns as a wheel.

    In two dimensions a halo's circular speed is √(3M/4π) at any distance. Gas turns slower, and so spirals in.
    """
    return _DISC_SPEED * np.sqrt(share), _DISC_CORE * np.sqrt(share)


def disc(rotation: F64, dispersion: F64) -> Bools:
    """Which galaxies are discs. The rest are hot halos."""
    return np.abs(rotation) > dispersion


def star_formation(density: F32) -> F32:
    """The rate at which cold gas becomes stars in each cloud: a fixed share each free-fall time, once it is dense."""
    return np.where(density > _STAR_DENSITY, _STAR_EFFICIENCY * np.sqrt(np.minimum(density, 8 * _STAR_DENSITY)), 0)


def star_mass(quantile: F64) -> F64:
    """The mass of the star at each quantile of the gas: a power law, with light stars the commonest."""
    return np.minimum(LIGHTEST_STAR / (1 - quantile), _HEAVIEST_STAR)


def star_lifetime(suns: F64) -> F64:
    """In lives. It is flatter than a real star's, so that the blue ones last long enough to be seen."""
    return _SUN_LIFETIME / (suns * np.sqrt(np.sqrt(suns)))
