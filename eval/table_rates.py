"""Time and peak memory for reading table files as feeds, all in one process.

Usage: python eval/table_rates.py FILE...
"""

import resource
import sys
import time

from oneclinic.feeds.read import named_feeds, read_feed
from oneclinic.settings import Settings


def main(files: list[str]) -> None:
    started, cpu_started = time.perf_counter(), time.process_time()
    snapshots = [read_feed(name, feed) for name, feed in named_feeds(files, Settings()).items()]
    print(
        f"{sum(snapshot.attempted for snapshot in snapshots):,} rows in {time.perf_counter() - started:.2f} s "
        f"({time.process_time() - cpu_started:.2f} s of CPU), "
        f"peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MiB"
    )


if __name__ == "__main__":
    main(sys.argv[1:])
