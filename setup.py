"""The one thing that setup.cfg cannot say."""

from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildTypedApi(build_py):
    """Installs `pulsecore.py` as a package, since a lone module cannot be marked as typed (PEP 561)."""

    def build_module(self, module: str, module_file: str, package: str | list[str]) -> tuple[str, bool]:
        if package:
            return super().build_module(module, module_file, package)
        built = super().build_module("__init__", module_file, [module])
        Path(self.build_lib, module, "py.typed").touch()
        return built


setup(cmdclass={"build_py": BuildTypedApi})
