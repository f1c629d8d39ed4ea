import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from common.grading.task import Task
from mlclass import lifetime
from mlclass.learner import child
from tests.grader.learners import edited, rows, style, write
from tests.support import mlclass


@pytest.fixture(autouse=True)
def short_limits(monkeypatch):
    monkeypatch.setattr(Task, "seconds", 2)
    monkeypatch.setattr(child, "MOST_MEMORY", 2**28)


def learners_processes():
    """All our descendants, but for the guard, which lasts as long as we do."""
    guard = psutil.Process(lifetime._guard().pid)
    return set(psutil.Process().children(recursive=True)) - {guard, *guard.children()}


def assert_only_the_warm_up_fails(folder, phrase):
    before = learners_processes()
    graded = rows(folder, "--ex", "ex1")
    assert graded["ex1", "warmUpExercise"]["verdict"] == "error"
    assert phrase in graded["ex1", "warmUpExercise"]["message"]
    assert sum(row["points"] for row in graded.values()) == 90
    assert learners_processes() <= before


@pytest.mark.parametrize(
    ("code", "phrase"),
    [
        ("while True: print('again' * 100)", "endless loop"),
        ("raise SystemExit", "calls exit"),
        ("import os; os._exit(0)", "ended the whole process"),
        ("return np.eye(5))", "work.py, line 6: SyntaxError"),
        ("return np.eye(5", "SyntaxError"),
        ("kept = np.ones(5 * 10**7); __import__('time').sleep(9)", "memory"),
        ("return float(__import__('sys').stdin.read())", "ValueError"),
        ("return warm_up_exercise()", "RecursionError"),
    ],
)
def test_a_python_accident_costs_one_function(code, phrase, tmp_path):
    files = edited(style("plain_python"), "warm_up_exercise", "return np.eye(5)", code)
    assert_only_the_warm_up_fails(write(tmp_path, files), phrase)


@pytest.mark.parametrize(
    ("code", "phrase"),
    [
        ("while true, disp(1), end", "endless loop"),
        ("exit", "ended the whole"),
        ("A = (;", "line 2"),
    ],
)
def test_an_octave_accident_costs_one_function(code, phrase, tmp_path, needs_octave):
    files = edited(style("plain_octave"), "warmUpExercise", "A = eye(5);", code)
    assert_only_the_warm_up_fails(write(tmp_path, files), phrase)


def test_a_process_that_the_learner_starts_is_ended(tmp_path):
    record = tmp_path / "pid"
    code = f"""import subprocess, sys
def warmUpExercise():
    p = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    open({str(record)!r}, "w").write(str(p.pid))
"""
    rows(write(tmp_path / "work", {"a.py": code}))
    pid, deadline = int(record.read_text(encoding="utf-8")), time.monotonic() + 10
    while psutil.pid_exists(pid) and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
        assert time.monotonic() < deadline


def test_a_sibling_import_never_finds_our_package(tmp_path):
    code = "from ex2 import sigmoid as g\ndef sigmoidGradient(z):\n    return g(z) * g(-z)\n"
    row = rows(write(tmp_path, {"a.py": code}))["ex4", "sigmoidGradient"]
    assert row["verdict"] == "error"
    assert "ImportError" in row["message"]


def test_octave_files_without_octave(tmp_path, monkeypatch):
    monkeypatch.setenv("OCTAVE_EXECUTABLE", "no-such-octave")
    result = mlclass("grade", write(tmp_path, style("plain_octave")))
    assert result.exit_code == 2
    assert "apt install octave" in result.stderr


def test_watch_grades_again_on_save(tmp_path):
    write(tmp_path, {"a.py": "def warmUpExercise():\n    pass\n"})
    with suppress(OSError):  # Windows may not allow links
        (tmp_path / "dangling.py").symlink_to(tmp_path / "nowhere.py")
    command = [sys.executable, "-m", "mlclass", "grade", "--watch", str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as watcher:
        try:
            scores = (line for line in watcher.stdout if line.startswith(b"Score"))
            assert next(scores).startswith(b"Score: 0 of 800")
            write(
                tmp_path, {"a.py": "from numpy import eye\ndef warmUpExercise():\n return eye(5)"}
            )
            assert next(scores).startswith(b"Score: 10 of 800")
        finally:
            watcher.terminate()
