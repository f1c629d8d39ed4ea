"""The pools that the benchmark compares all do the same job."""

import threading

import pytest

from benchmarks.threads import POOLS, THREADS


@pytest.mark.parametrize("pool", POOLS)
def test_results_keep_their_order_and_errors_reach_the_caller(pool):
    in_parallel = POOLS[pool]
    table = in_parallel(lambda i: in_parallel(lambda j: 3 * i + j, 3), 3)
    assert table == [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    with pytest.raises(ZeroDivisionError):
        in_parallel(lambda i: 1 / (i - 5), 8)


@pytest.mark.skipif(THREADS == 1, reason="needs a helper thread")
@pytest.mark.parametrize("pool", ["spinning", "standard"])
def test_the_caller_works_beside_a_helper(pool):
    both = threading.Barrier(2)

    def meet(i):
        both.wait(60)
        return threading.get_ident()

    assert threading.get_ident() in POOLS[pool](meet, 2)
