"""`python -m tools.packaging [--platforms P]`, from the project's root: writes the sdist, wheel and archives."""

import subprocess
import sys

import setuptools

from tools.packaging.commands import BdistApps, BuildApps

subprocess.run([sys.executable, "-m", "build", "--quiet", "--no-isolation"], check=True)
setuptools.setup(
    script_args=["--quiet", "bdist_apps", *sys.argv[1:]], cmdclass={"build_apps": BuildApps, "bdist_apps": BdistApps}
)
