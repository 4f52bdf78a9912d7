"""How large a well is drawn."""

import numpy as np

from models.arrays import F64

WHOLE_SHADOW = 0.012  # scene units, for a well that held all the matter


def shadow_radius(mass: F64, matter: float) -> F64:
    """By the cube root of its share of the matter, so that wells a million times apart in mass can share a picture."""
    return WHOLE_SHADOW * np.cbrt(np.maximum(mass / max(matter, 1.0), 1e-6))
