"""`pulsecore pattern`: reads a pattern file and describes it."""

import argparse
import json
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="RLE, .cells, Life 1.05 or 1.06, macrocell, JSON, PNG or JPEG")
    parser.add_argument("--json", action="store_true", help="print the size, the rule and each live cell as [x, y]")


def main(args: argparse.Namespace) -> None:
    from game.patterns import read_pattern
    from game.patterns.describing import describe

    pattern = read_pattern(args.file)
    if not args.json:
        print(describe(pattern))
        return
    height, width = pattern.cells.shape
    print(f'{{"width": {width}, "height": {height}, "rule": {json.dumps(pattern.rule)}, "cells": [', end="")
    separator = ""
    for y, row in enumerate(pattern.cells):  # a row at a time: a photo has millions of cells
        if cells := ", ".join([f"[{x}, {y}]" for x in row.nonzero()[0].tolist()]):
            print(separator, cells, sep="", end="")
            separator = ", "
    print("]}")
