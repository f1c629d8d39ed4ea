"""What differs between Windows, macOS, Linux and Colab. Each test runs on all of them."""

import gzip
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil
import pytest

from common.data import bundled, load
from common.errors import InputError
from common.files import write_atomically
from common.lesson import Shared
from mlclass.display.plain import spell
from mlclass.exercises import lesson
from mlclass.learner.function import Function
from mlclass.learner.octave_child import OctaveChild
from mlclass.learner.octave_executable import find_octave
from mlclass.learner.scratch.step import Change
from mlclass.lessons import recordings
from mlclass.lessons.part_run import PartRun
from tests.grader.learners import rows, write
from tests.support import mlclass, python

WARM_UP = "import numpy as np\ndef warmUpExercise():\n    return np.eye(5)\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(*arguments, **variables):
    """What a command prints in a fresh process, with these environment variables."""
    code = f"from mlclass.cli import main; main({list(arguments)}, standalone_mode=False)"
    code = f"import contextlib\nwith contextlib.suppress(SystemExit):\n    {code}"
    return python(code, cwd=Path.cwd(), **variables)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


ENDLESS = {
    # This loop is in C, so no other thread of that Python could run to end it.
    "a.py": "import itertools\ndef warmUpExercise():\n"
    "    open({flag!r}, 'w').close()\n    sum(itertools.repeat(0))\n",
    "warmUpExercise.m": "function A = warmUpExercise()\n"
    "  fclose(fopen({flag!r}, 'w'));\n  while true, end\n  A = eye(5);\nend\n",
}


@pytest.mark.parametrize("file", ENDLESS)
def test_an_endless_loop_ends_when_the_grader_is_killed(file, tmp_path, request):
    if file.endswith(".m"):
        request.getfixturevalue("needs_octave")
    flag = tmp_path / "looping"
    write(tmp_path, {file: ENDLESS[file].format(flag=flag.as_posix())})
    code = """import os, mlclass, common.grading.task
common.grading.task.Task.seconds = 600
print(os.getpid(), flush=True)  # on Windows, the process that the test started only launches this
mlclass.grade('.')"""
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as launched:
        grader = psutil.Process(int(launched.stdout.readline()))
        try:
            wait_until(flag.exists)
        finally:
            children = grader.children(recursive=True)
            grader.kill()
    try:
        assert children
        wait_until(lambda: all(map(has_ended, children)))
    finally:
        for child in children:
            with suppress(psutil.Error):
                child.kill()


def test_the_drawing_workers_end_when_their_parent_is_killed():
    code = """import os, time
from mlclass.pages.workers import new_pool
pool = new_pool(1)
print(os.getpid(), pool.submit(os.getpid).result(), flush=True)
time.sleep(600)"""
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as launched:
        parent, worker = (psutil.Process(int(pid)) for pid in launched.stdout.readline().split())
        parent.kill()
    try:
        wait_until(lambda: has_ended(worker))
    finally:
        with suppress(psutil.Error):
            worker.kill()


def test_a_backport_beside_our_packages_never_hides_the_standard_library(tmp_path, monkeypatch):
    site_packages = write(tmp_path / "site-packages", {"fractions.py": "raise SyntaxError"})
    monkeypatch.setattr("mlclass.learner.python_child.ROOT", site_packages)
    code = "from fractions import Fraction\n" + WARM_UP.replace("5", "int(Fraction(10, 2))")
    work = write(tmp_path / "work", {"a.py": code})
    assert rows(work)["ex1", "warmUpExercise"]["verdict"] == "right"


@pytest.mark.parametrize(
    ("variable", "folder"),
    [("ProgramFiles", "GNU Octave"), ("LOCALAPPDATA", "Programs/GNU Octave")],
)
def test_the_newest_octave_is_found_where_its_installer_puts_it(
    variable, folder, tmp_path, monkeypatch
):
    name = "octave-cli.exe" if sys.platform == "win32" else "octave-cli"
    top = tmp_path / "Program Files [x]" / folder
    programs = [top / f"Octave-{version}/mingw64/bin" / name for version in ("99.4.0", "100.1.0")]
    for program in programs:
        program.parent.mkdir(parents=True)
        program.touch(mode=0o755)
    monkeypatch.delenv("OCTAVE_EXECUTABLE", raising=False)
    monkeypatch.setenv(variable, str(tmp_path / "Program Files [x]"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert Path(find_octave()) == programs[1]
    monkeypatch.setenv("PATH", str(programs[0].parent))  # the user's own choice comes first
    assert Path(find_octave()) == programs[0]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows may not allow links")
def test_oct2py_minds_neither_a_space_nor_an_octaverc(needs_octave, tmp_path, monkeypatch):
    from tests.octave_bridge import Octave

    write(tmp_path, {".octaverc": "setenv('READ_OCTAVERC', 'yes');\n"})
    link = tmp_path / "GNU Octave" / "octave-cli"
    link.parent.mkdir()
    link.symlink_to(needs_octave)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("OCTAVE_EXECUTABLE", str(link))
    with Octave() as octave:
        assert octave.call("ex1", "isempty", 1) == 0
        assert len(octave.call("ex1", "getenv", "READ_OCTAVERC")) == 0


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_pasted_dash_in_octave_is_pointed_at(encoding, needs_octave, tmp_path):
    code = "function A = warmUpExercise()\n  A = eye(6 – 1);\nend\n"
    row = rows(write(tmp_path, {"warmUpExercise.m": code}, encoding))["ex1", "warmUpExercise"]
    assert "line 2" in row["message"]
    assert "ended the whole process" not in row["message"]


def test_an_octave_error_that_is_not_utf_8_keeps_its_trace(needs_octave, tmp_path):
    code = "function A = warmUpExercise()\n  A = eye(5);\n  error(['half a dash', 226]);\nend\n"
    function = Function("warmUpExercise", "Octave", returns=["A"])
    write(tmp_path, {"warmUpExercise.m": code})
    with OctaveChild(tmp_path.glob("*.m")) as child, child.copy_of([function], {}) as copy:
        outcome = copy.call(function, [], 1, 60, Change())
    assert outcome.error.startswith("half a dash")
    assert outcome.trace.events


def test_figures_are_drawn_whatever_backend_jupyter_hands_down():
    command("run", "ex1", "--part", "descent", MPLBACKEND="module://ipympl.backend_nbagg")
    assert list(Path("mlclass-output").rglob("*.png"))


@pytest.mark.parametrize("status", [0, 1])
def test_open_gives_the_browser_a_plain_path_or_says_that_there_is_none(status, monkeypatch):
    opened = []
    monkeypatch.setattr("click.launch", lambda page: opened.append(page) or status)
    result = mlclass("run", "ex1", "--part", "warm-up", "--open", "--out", "leçons")
    (page,) = opened
    assert Path(page).is_file()
    assert result.exit_code == 0
    assert (f"Open this file in yours: {page}" in result.stderr) == bool(status)


def test_a_recording_outlasts_the_last_bit_of_its_random_numbers():
    (part,) = [part for part in lesson("ex1").parts if part.name == "features"]
    run = PartRun(part, bundled).run(lesson("ex1").functions, {})

    def label(change):
        items = [Shared(name, change(array)) for name, array in run.shared.items()]
        return recordings.label(replace(run, items=items))

    recorded = recordings.read("ex1")["results"]
    assert label(lambda array: np.nextafter(array, np.inf)) in recorded
    assert label(lambda array: np.nextafter(array, -np.inf)) in recorded
    assert label(lambda array: array * (1 + 1e-6)) not in recorded


def test_a_file_that_cannot_be_replaced_is_the_one_named(tmp_path):
    (held := tmp_path / "predictions.csv").mkdir()  # refused everywhere, as if Excel held it
    with pytest.raises(OSError) as caught:
        write_atomically(held, b"new")
    assert caught.value.filename == str(held)
    assert list(tmp_path.iterdir()) == [held]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks a file that is open")
def test_a_page_that_another_program_holds_is_the_one_named():
    mlclass("run", "ex1", "--part", "warm-up")
    page = Path("mlclass-output/ex1-warm-up.html")
    with page.open("ab") as held:
        held.write(b"\n")
        held.flush()
        result = mlclass("run", "ex1", "--part", "warm-up")
    assert result.exit_code == 2
    assert str(page) in result.stderr


def test_verdicts_line_up_where_their_marks_cannot_be_printed(tmp_path):
    wrong = "def computeCost(X, y, theta):\n    return 2 * np.sum(X @ theta - y)\n"
    write(tmp_path, {"a.py": WARM_UP + wrong})
    lines = command("grade", "--ex", "ex1", PYTHONIOENCODING="ascii").splitlines()
    names = "warmUpExercise", "computeCost", "gradient_descent"
    columns = [next(line.index(name) for line in lines if name in line) for name in names]
    assert len(set(columns)) == 1


def test_greek_letters_are_spelled_without_their_accents():
    assert [*map(spell, "έΘϑλé")] == ["epsilon", "Theta", "theta", "lambda", "e"]


@pytest.mark.parametrize(
    "content",
    [gzip.compress(b"# Created by Octave\n# name: X\n" * 9), b" 1.00000000e+00 2.5e+00\n" * 12],
    ids=["-zip", "-ascii"],
)
def test_octaves_other_formats_are_not_called_damaged(content, tmp_path):
    (tmp_path / "ex5data1.mat").write_bytes(content)
    with pytest.raises(InputError, match=r"format that SciPy cannot read.*save -v7"):
        load("ex5data1", tmp_path)
