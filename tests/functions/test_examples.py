"""Every public function is described, and the examples in its docstring are true."""

import doctest

import pytest

import ex1
import ex2
import ex3
import ex4
import ex5

PUBLIC = {
    f"{package.__name__}.{name}": getattr(package, name)
    for package in (ex1, ex2, ex3, ex4, ex5)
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
