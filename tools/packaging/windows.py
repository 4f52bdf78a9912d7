"""What only the Windows archive needs: a second executable for consoles, and a newer C++ runtime."""

from pathlib import Path
from zipfile import ZipFile

REQUIREMENTS = Path(__file__).with_name("requirements-windows.txt")
RUNTIME = "msvc_runtime"
# A console neither waits for a windowed program nor shows what it prints, but it runs a .com in place of an .exe.
CONSOLE_APP = "pulsecore.com"
_RUNTIME_FILES = ("msvcp140.dll", "vcruntime140.dll", "vcruntime140_1.dll")
_SYSTEM_FILES = "api-ms-win-"  # Windows 10 has them


def is_windows(platform: str) -> bool:
    return platform.startswith("win")


def finish(root: Path, runtime: Path) -> None:
    """Panda3D brings the C++ runtime of 2015, which the other wheels would crash on."""
    (root / f"{CONSOLE_APP}.exe").rename(root / CONSOLE_APP)
    for file in list(root.iterdir()):
        if file.name.lower().startswith((*_RUNTIME_FILES, _SYSTEM_FILES)):
            file.unlink()
    with ZipFile(runtime) as wheel:
        members = {Path(name).name: name for name in wheel.namelist()}
        for name in _RUNTIME_FILES:
            (root / name).write_bytes(wheel.read(members[name]))
