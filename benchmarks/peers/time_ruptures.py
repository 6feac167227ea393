"""Times ruptures' fastest exact method on the inputs of SegmentingBenchmark: the least CPU time of three calls."""

import math
import sys
import time
from pathlib import Path

import numpy
import ruptures


def measure(folder: Path, shape: str, n: int) -> None:
    values = numpy.fromfile(folder / f"{shape}-{n}", dtype="<f8")
    seconds = math.inf
    for _ in range(3):
        start = time.process_time()
        ends = ruptures.KernelCPD("linear", min_size=1).fit_predict(values, pen=2 * math.log(n))
        seconds = min(seconds, time.process_time() - start)
    print(f"ruptures KernelCPD, {shape}, n = {n}: {1000 * seconds:.0f} ms, {len(ends) - 1} changes")


for shape, longest in (("EVERY_1000", 6), ("SINGLE", 5)):
    for power in range(3, longest + 1):
        measure(Path(sys.argv[1]), shape, 10**power)
