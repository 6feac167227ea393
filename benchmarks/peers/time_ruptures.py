"""Times ruptures' fastest exact method on one series. Peers.java starts it, and describes what it prints."""

import math
import sys
import time

import numpy
import ruptures

values = numpy.fromfile(sys.argv[1], dtype="<f8")


def find() -> list[int]:
    return ruptures.KernelCPD("linear", min_size=1).fit_predict(values, pen=2 * math.log(len(values)))[:-1]


def mean_of_round() -> float:
    start = time.process_time()
    calls = 0
    while time.process_time() - start < 0.5:
        find()
        calls += 1
    return (time.process_time() - start) / calls


begin = time.process_time()
changes = find()
first = time.process_time() - begin
warm = first if first > 8 else min(mean_of_round() for _ in range(3))
print(f"{first:f} {warm:f} {len(changes)} {sum(map(int, changes))}")
