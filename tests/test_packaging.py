"""The requirements suit learners' machines, and the workflow runs the README's command."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support import ROOT

# From pip-freeze.txt in github.com/googlecolab/backend-info, August 2026. Later ones are newer.
# None: Colab lacks it.
COLAB = {
    "anywidget": "0.9.21",
    "charset-normalizer": "3.4.9",
    "click": "8.4.2",
    "ipython": "7.34.0",
    "ipywidgets": "7.7.1",
    "jinja2": "3.1.6",
    "jupyterlab": None,
    "latex2mathml": None,
    "lazy-loader": "0.5",
    "markdown-it-py": "4.2.0",
    "matplotlib": "3.10.0",
    "mdit-py-plugins": "0.6.1",
    "nbformat": "5.11.1",
    "nltk": "3.9.1",
    "numba": "0.61.2",
    "numpy": "2.1.3",
    "pillow": "11.3.0",
    "platformdirs": "4.11.3",
    "pooch": "1.9.0",
    "psutil": "5.9.5",
    "pyarrow": "18.1.0",
    "pygments": "2.21.0",
    "python-calamine": None,
    "rich": "13.9.4",
    "scipy": "1.16.3",
    "threadpoolctl": "3.6.0",
    "watchfiles": "1.2.0",
}


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def requirements(system, machine):
    """Those that a learner installs there, the notebook extra included."""
    project = tomllib.loads(read("pyproject.toml"))["project"]
    listed = map(
        Requirement, project["dependencies"] + project["optional-dependencies"]["notebook"]
    )
    there = {"sys_platform": system, "platform_machine": machine}
    return [each for each in listed if not each.marker or each.marker.evaluate(there)]


def allows(name, version, system, machine):
    wanted = [each for each in requirements(system, machine) if each.name == name]
    return all(version in each.specifier for each in wanted)


def test_installing_on_colab_replaces_nothing():
    assert {each.name for each in requirements("linux", "x86_64")} == set(COLAB)
    for name, version in COLAB.items():
        assert version is None or allows(name, version, "linux", "x86_64"), name


def test_numba_is_capped_at_the_locked_version():
    packages = tomllib.loads(read("uv.lock"))["package"]
    locked = [each["version"] for each in packages if each["name"] == "numba"]
    major, minor, patch = max(tuple(map(int, version.split("."))) for version in locked)
    assert allows("numba", f"{major}.{minor}.{patch}", "linux", "x86_64")
    assert not allows("numba", f"{major}.{minor}.{patch + 1}", "linux", "x86_64")


def test_only_an_intel_mac_is_held_to_its_last_numba():
    assert allows("numba", "0.62.1", "darwin", "x86_64")
    assert not allows("numba", "0.63", "darwin", "x86_64")
    assert allows("numba", "0.63", "darwin", "arm64")


@pytest.mark.parametrize("start", ["python3 ", "cmd /c "])
def test_the_workflow_runs_the_readmes_test_command(start):
    (command,) = re.findall(rf"(?m)^{start}.*pytest.*", read("README.md"))
    in_workflow = re.findall(rf"run: ({start}.*)", read(".github/workflows/tests.yml"))
    assert in_workflow == [command, command]  # in two shells
