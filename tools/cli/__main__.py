"""`python -m tools.cli`: how one process of the game starts another."""

import sys

from tools.cli.main import main

sys.exit(main())
