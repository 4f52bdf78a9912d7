"""The packaged executable's `__main__`, and the only file of ours that is frozen into it."""

import io
import os
import runpy
import sys
from importlib.metadata import MetadataPathFinder
from pathlib import Path

_UTF8_LOCALE = "C.UTF-8"
_PARENT_PROCESS = -1


def launch() -> None:
    executable = Path(sys.executable).resolve()  # it may have been started through a link
    _use_utf8(executable)
    sys.executable = str(executable)
    sys.path[:] = [str(executable.parent), str(executable.parent / "lib")]
    sys.dont_write_bytecode = True
    # When this is set numba stamps its cache with the executable, and an edited kernel would run as it was.
    vars(sys)["frozen"] = False
    _find_streams()
    _mend_metadata_finder()

    match sys.argv[1:]:
        case ["-m", module, *words] | ["-P", "-m", module, *words]:  # as the game starts its own helpers
            sys.argv[1:] = words
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case _:
            from tools.cli.main import main

            sys.exit(main())


def _use_utf8(executable: Path) -> None:
    """This interpreter has no UTF-8 mode, and with no locale it cannot name a file outside ASCII."""
    if sys.getfilesystemencoding() != "utf-8" and os.environ.get("LC_ALL") != _UTF8_LOCALE:
        os.execve(executable, [str(executable), *sys.argv[1:]], os.environ | {"LC_ALL": _UTF8_LOCALE})
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _find_streams() -> None:
    """A windowed program on Windows has none. It prints to the console that started it, or else to the log."""
    if sys.platform == "win32" and not (sys.stdout and sys.stderr):
        import ctypes

        from game.crash import open_log

        attached = ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS)
        stream = open("CONOUT$", "w", buffering=1, encoding="utf-8") if attached else open_log()  # noqa: PTH123, SIM115
        sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream


def _mend_metadata_finder() -> None:
    """Panda3D's interpreter calls this on the class, and the standard library is the builder's, so may be older."""
    method = vars(MetadataPathFinder)["invalidate_caches"]
    if not isinstance(method, classmethod):  # as in Python 3.11.7
        MetadataPathFinder.invalidate_caches = classmethod(method)  # type: ignore[method-assign, assignment]


if __name__ == "__main__":
    launch()
