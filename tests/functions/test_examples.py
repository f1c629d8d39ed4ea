"""Every public function is described, and the examples in its docstring are true."""

import doctest
from importlib import import_module

import pytest

from mlclass.exercises import EXERCISES

PUBLIC = {
    f"{package.__name__}.{name}": getattr(package, name)
    for package in map(import_module, EXERCISES)
    for name in package.__all__
}


@pytest.mark.parametrize("name", PUBLIC)
def test_the_docstring(name):
    function = PUBLIC[name]
    assert function.__doc__
    # An example sees only its function, so that it can be pasted into a prompt.
    names = {function.__name__: function}
    examples = doctest.DocTestParser().get_doctest(function.__doc__, names, name, None, None)
    assert not doctest.DocTestRunner().run(examples).failed
