"""The user's folders."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """Holds `settings.json`, `runs`, `patterns`, `mods` and `pictures`. Whoever writes there makes the folder."""
    return Path(os.environ.get("PULSECORE_HOME") or platformdirs.user_data_path("pulsecore", appauthor=False))
