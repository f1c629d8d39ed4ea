"""The SVM, k-means, PCA and the recommender, each beside its fastest peer."""

import re
import time
from collections.abc import Callable
from itertools import chain
from statistics import median
from typing import Any

from threadpoolctl import threadpool_limits

from benchmarks import ex6, ex7, ex8
from benchmarks.timing import header, row, seconds_per_call, show

ROUNDS = 5


def timed(work: Callable[[], Any], threads: int | None = None) -> float:
    with threadpool_limits(threads):
        time.sleep(0.12)  # the last contender's threads spin for a while
        return seconds_per_call(work)


def main(only: str = "") -> None:
    header("Work", "mlclass", "Fastest peer", "Its time", "Ratio (range)")
    for title, ours, peers, same in chain(ex6.rows(), ex7.rows(), ex8.rows()):
        if not re.search(only, title):
            continue
        result = ours()
        for name, peer in peers.items():
            if not same(result, peer()):
                raise SystemExit(f"{title}: {name} reaches another result")

        # Each peer is tried on one thread and on all. The quickest then takes turns with ours.
        trials = {(name, n): timed(peers[name], n) for name in peers for n in (1, None)}
        name, threads = min(trials, key=trials.__getitem__)
        rounds = [(timed(ours), timed(peers[name], threads)) for _ in range(ROUNDS)]
        mine, theirs = zip(*rounds, strict=True)
        ratios = [b / a for a, b in rounds]
        ratio = f"**{median(ratios):.1f}** ({min(ratios):.1f}–{max(ratios):.1f})"
        row(title, show(median(mine)), name, show(median(theirs)), ratio)
