"""`pulsecore render`: the game's own picture or video of a run."""

import argparse
import re
from pathlib import Path

from models.errors import InputError
from tools.cli.opening import (
    add_moment_argument,
    add_progress_argument,
    add_run_arguments,
    frame_at,
    open_run,
    refuse_overwriting,
    tell,
)

VIEWS = ("torus", "field")
LENSES = ("none", "density", "data-matter", "gas-heat", "star-age")
SIZES = {".png": (1920, 1080), ".mp4": (1280, 720)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser)
    add_moment_argument(parser)
    parser.add_argument("--view", choices=VIEWS, default=VIEWS[0], type=str.lower)
    parser.add_argument("--lens", choices=LENSES, default=LENSES[0], type=str.lower)
    parser.add_argument("--size", type=picture_size, metavar="WxH", help="(default 1920x1080, or 1280x720 for a video)")
    parser.add_argument("--camera", type=Path, metavar="FILE", help="camera keys as JSON; see docs/editor.md")
    parser.add_argument("--out", type=Path, required=True, metavar="X.png|X.mp4")
    add_progress_argument(parser)
    video = parser.add_argument_group("video, which ends at --at")
    video.add_argument("--from", dest="first", default="genesis", metavar="WHEN", help="(default genesis)")
    video.add_argument("--seconds", type=float, default=12, help="(default 12)")
    video.add_argument("--fps", type=int, default=30, help="(default 30)")


def main(args: argparse.Namespace) -> None:
    from game.runs.atomic import replacing
    from game.studio import Studio, check_size, stage_registry
    from systems.view.view import Layout, Lens
    from tools.export.camera_path import pose_at, read_keys
    from tools.export.video import Video, write_video

    if (suffix := args.out.suffix.lower()) not in SIZES:
        raise InputError(f"{args.out} must end in .png or .mp4")
    size, layout, lens = args.size or SIZES[suffix], Layout(args.view), Lens(args.lens)
    check_size(size)
    refuse_overwriting(args)
    keys, run = read_keys(args.camera) if args.camera else (), open_run(args, stage_registry())
    if suffix == ".mp4":
        span = run.counter_at(args.first), run.counter_at(args.at)
        video = Video(*span, size, args.seconds, args.fps, layout, lens, keys)
        tell(run.notice if run.track else None)
        write_video(args.out, run, video, lambda steps: args.watch(steps, "filming", "step"))
        return
    frame = frame_at(run, args)
    with Studio(frame, size, run.registry) as studio, replacing(args.out) as partial:
        studio.still(frame, layout, pose_at(keys, frame.timeline, frame.counter), lens).save(partial, "PNG")


def picture_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,9})\s*[xX×]\s*(\d{1,9})", text.strip())):
        raise argparse.ArgumentTypeError(f"give a width and a height, such as 1920x1080, not {text!r}")
    return int(match[1]), int(match[2])
