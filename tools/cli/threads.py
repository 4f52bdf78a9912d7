"""The --threads flag."""

import argparse

from models.errors import InputError


def add_threads_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--threads", type=int, metavar="N", help="(default: one a core); it never changes a result")


def use_threads(args: argparse.Namespace) -> None:
    from models.kernels.threads import MAX_THREADS, set_thread_count

    if args.threads is not None:
        if not 1 <= args.threads <= MAX_THREADS:
            raise InputError(f"the number of threads must be from 1 to {MAX_THREADS}, not {args.threads}")
        set_thread_count(args.threads)
