"""Panda3D's `build_apps` and `bdist_apps`, made to carry numba.

numpy and llvmlite do not survive freezing, and numba reads its kernels' sources. So only the standard library,
Panda3D's extension modules and the launcher are frozen, and every wheel, ours too, is unpacked into `lib/`.
"""

import sys
import sysconfig
import tarfile
from pathlib import Path
from unittest import mock

from direct.dist import FreezeTool, commands

from tools.packaging import notices, wheels, windows
from tools.packaging.standard_library import standard_modules

_COMPRESSION = 6  # gzip's own default; Python's is the far slower 9


class BuildApps(commands.build_apps):  # type: ignore[misc]
    command_name = "build_apps"

    def initialize_options(self) -> None:
        super().initialize_options()
        self.left_out = self.left_out_modules = ""  # our own options in setup.cfg

    def download_wheels(self, platform: str) -> list[str]:
        """Returns only what the freezer may see."""
        pins = [Path(self.requirements_path), *([windows.REQUIREMENTS] if windows.is_windows(platform) else [])]
        self._wheels = wheels.download(pins, platform, Path(self.build_base, "wheels", platform))
        return [str(self._wheels["panda3d"])]

    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        self._freeze(platform, use_wheels)
        root = Path(self.build_base, platform)
        dist = Path(self.get_finalized_command("bdist_apps").dist_dir)
        self._wheels["pulsecore"] = dist / f"{self.distribution.get_fullname()}-py3-none-any.whl"
        notices.gather(self._wheels, root / "licences")
        if windows.is_windows(platform):
            windows.finish(root, self._wheels.pop(windows.RUNTIME))
        wheels.install(self._wheels.values(), root / "lib", self.left_out.split())

    def _freeze(self, platform: str, use_wheels: bool) -> None:
        left_out = self.left_out_modules.split()
        modules = [*standard_modules(left_out), "panda3d.core", "panda3d.direct"]
        if windows.is_windows(platform):
            consoles = {windows.CONSOLE_APP: self.gui_apps["pulsecore"]}
        else:
            consoles = {}
            modules.append("_sysconfigdata__linux_x86_64-linux-gnu")  # Panda3D misreads it from a manylinux_2_28 tag
        with (
            mock.patch.multiple(
                self, console_apps=consoles, include_modules={"*": modules}, exclude_modules={"*": left_out}
            ),
            mock.patch.object(sys, "path", [sysconfig.get_path("stdlib")]),  # hides this machine's own binaries
            mock.patch.dict(FreezeTool.overrideModules, clear=True),  # its linecache finds no source, even in lib/
        ):
            super().build_runtimes(platform, use_wheels)


class BdistApps(commands.bdist_apps):  # type: ignore[misc]
    command_name = "bdist_apps"

    def create_tarball(self, basename: str, build_dir: str, tar_compression: str) -> None:
        """Panda3D's own lets only the game be executed, and ffmpeg must be too."""
        with tarfile.open(f"{basename}.tar.gz", "w:gz", compresslevel=_COMPRESSION) as archive:
            archive.add(build_dir, self.distribution.get_name(), filter=_for_anyone)


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
