"""Ctrl-C and forks, at the worst moments."""

import itertools
import sys
import threading

import numpy as np
import pytest
from threadpoolctl import ThreadpoolController, threadpool_limits

import ex3
from common import logistic
from common.fast import blas, threads
from tests.support import python

BLAS = ThreadpoolController().select(user_api="blas")


def blas_threads():
    return [library.get_num_threads() for library in BLAS.lib_controllers]


def test_ctrl_c_at_any_call_or_return_leaves_blas_as_it_was():
    def interrupted_at(moment):
        moments = itertools.count()

        def interrupt(frame, event, argument):
            # Python hears a signal on entering a function, and after calling one written in C.
            # It does not after taking a lock in a `with`, though from 3.14 that counts as a call.
            if event == "c_return" and argument.__name__ == "__enter__":
                return
            if event in ("call", "c_return") and next(moments) == moment:
                raise KeyboardInterrupt

        try:
            sys.setprofile(interrupt)
            with blas.one_blas_thread():
                pass
            sys.setprofile(None)
        except KeyboardInterrupt:
            return True
        return False

    with threadpool_limits(2):
        usual = blas_threads()
        with blas.one_blas_thread():
            assert set(blas_threads()) <= {1}
        moment = 0
        while interrupted_at(moment):
            assert blas_threads() == usual, moment
            moment += 1
    assert moment > 10


@pytest.mark.skipif(threads.THREADS == 1, reason="needs a helper thread")
def test_blas_is_restored_while_a_helper_is_still_training(monkeypatch):
    helping, may_finish = threading.Event(), threading.Event()
    usual_cost = logistic.cost_in_chunks

    def cost(kernel, X, y, theta, lam):
        if threading.current_thread() is threading.main_thread():
            assert helping.wait(60)
            raise KeyboardInterrupt
        if theta.any():  # the optimiser is under way
            helping.set()
            may_finish.wait(60)
        return usual_cost(kernel, X, y, theta, lam)

    monkeypatch.setattr(logistic, "cost_in_chunks", cost)
    X = np.random.default_rng(0).normal(size=(40, 120))
    with threadpool_limits(2):
        usual = blas_threads()
        try:
            with pytest.raises(KeyboardInterrupt):
                ex3.one_vs_all(X, 1 + np.arange(40) % 20, 20, 1)
            assert blas_threads() == usual
        finally:
            may_finish.set()


def test_blas_is_restored_by_a_thread_that_did_not_limit_it():
    code = """
from concurrent.futures import ThreadPoolExecutor
from threadpoolctl import threadpool_info
from common.fast.blas import one_blas_thread

usual = threadpool_info()
later = one_blas_thread()
with ThreadPoolExecutor(1) as other_thread:
    with one_blas_thread():
        other_thread.submit(later.__enter__).result()
    other_thread.submit(later.__exit__, None, None, None).result()
    assert threadpool_info() == usual
"""
    python(code, OPENBLAS_NUM_THREADS=2)


FORK = """
import multiprocessing, threading, ex2
from threadpoolctl import threadpool_info
from common.fast import blas, compiler

train = ex2.fit_logistic
X, y = [[1, 0], [1, 1], [1, 2]], [0, 1, 0]
usual = threadpool_info()
arrived, forked = threading.Event(), threading.Event()

def pause_before(function):
    def paused(*arguments):
        if not arrived.is_set():
            arrived.set()
            forked.wait(1)  # not for ever, as the fork may rightly wait for us
        return function(*arguments)
    return paused

def in_the_child():
    assert train(X, y, 1).converged
    assert threadpool_info() == usual

cost = None
{pause}
threading.Thread(target=lambda: train(X, y, 1, cost=cost)).start()
assert arrived.wait(60)
child = multiprocessing.get_context("fork").Process(target=in_the_child, daemon=True)
child.start()
forked.set()
child.join(60)
assert child.exitcode == 0, child.exitcode
"""
PAUSES = {
    "compiling": "compiler._compile = pause_before(compiler._compile)",
    "limiting BLAS": (
        "kind = type(blas.ThreadpoolController().select(user_api='blas').lib_controllers[0]);"
        "kind.set_num_threads = pause_before(kind.set_num_threads)"
    ),
    "training": "cost = pause_before(lambda theta: ex2.cost_function_reg(theta, X, y, 1))",
}


@pytest.mark.skipif(sys.platform != "linux", reason="forking is safe only on Linux")
@pytest.mark.parametrize("activity", PAUSES)
def test_a_child_can_train_if_forked_while_another_thread_is(activity):
    python(FORK.format(pause=PAUSES[activity]), OPENBLAS_NUM_THREADS=2)
