"""The loop that the readers' fuzzers share."""

import signal
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from collections.abc import Callable

HANG_SECONDS = 10  # of CPU time, on one file


def fuzz(seconds: float, damage: Callable[[], bytes], read: Callable[[bytes], str]) -> int:
    """Read damaged files for this much CPU time, and keep each that faults, warns or hangs. Returns an exit status."""
    outcomes, slowest = Counter[str](), 0.0
    warnings.simplefilter("error")
    signal.signal(signal.SIGPROF, _hang)
    while time.process_time() < seconds:
        data, began = damage(), time.process_time()
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            outcomes[read(data)] += 1
        except Exception:
            outcomes["faults"] += 1
            with tempfile.NamedTemporaryFile(prefix="pulsecore-fault-", delete=False) as file:
                file.write(data)
            print(file.name, traceback.format_exc(), file=sys.stderr)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        slowest = max(slowest, time.process_time() - began)
    print(f"{outcomes['read']} read, {outcomes['refused']} refused, {outcomes['faults']} faults")
    print(f"the slowest took {slowest:.2f} s")
    return int(outcomes["faults"] > 0)


def _hang(*_: object) -> None:
    raise RuntimeError(f"no answer in {HANG_SECONDS} s")
