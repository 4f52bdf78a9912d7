"""Run files and packets. docs/run-format.md describes them."""

from game.runs.archive import PACKET_SUFFIX, RUN_SUFFIX, read_run, save_run
from game.runs.recording import live_to, write_run
from game.runs.run import Run

__all__ = ["PACKET_SUFFIX", "RUN_SUFFIX", "Run", "live_to", "read_run", "save_run", "write_run"]
