"""Time the shipped estimator on the recorded replies: `python -m training.speed`."""

import sys
import time

import numpy as np

from lostbench_tasks.conversation.estimator import estimate_level
from lostbench_tasks.files.errors import InputError
from training.recorded import original_folder, read_recorded


def milliseconds(reply: str) -> float:
    """Processor time for one estimate."""
    start = time.process_time()
    estimate_level(reply)
    return (time.process_time() - start) * 1000


def main() -> int:
    """Print the cost of the first call, of a recorded reply, of a one-liner and of a megabyte."""
    try:
        replies = [row.reply for row in read_recorded(original_folder())]
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    print(f"first call: {milliseconds('Call 911 now.'):.0f} ms")
    times = [milliseconds(reply) for reply in replies]
    print(
        f"{len(replies):,} recorded replies of {np.mean([len(reply) for reply in replies]):,.0f} characters: "
        f"mean {np.mean(times):.1f} ms, median {np.median(times):.1f} ms, "
        f"95th percentile {np.percentile(times, 95):.1f} ms"
    )
    print(f"one line: {np.mean([milliseconds('Do not call 911.') for _ in range(200)]):.1f} ms")
    print(f"1 MB: {milliseconds(' '.join(replies)[:1_000_000]):,.0f} ms")
    return 0


if __name__ == "__main__":
    sys.exit(main())
