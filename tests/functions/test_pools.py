import threading

import pytest

from common.fast.threads import THREADS, in_parallel


def test_results_keep_their_order_when_work_is_nested():
    table = in_parallel(lambda i: in_parallel(lambda j: 3 * i + j, 3), 3)
    assert table == [[0, 1, 2], [3, 4, 5], [6, 7, 8]]


@pytest.mark.skipif(THREADS == 1, reason="needs a helper thread")
def test_the_caller_works_beside_a_helper():
    both = threading.Barrier(2)

    def meet(i):
        both.wait(60)
        return threading.get_ident()

    assert threading.get_ident() in in_parallel(meet, 2)
