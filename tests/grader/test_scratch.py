"""A scratch copy must do just what the original does, however that is written."""

import numpy as np
import pytest

from mlclass.exercises import EXERCISES
from mlclass.grader.discovery import find_work
from mlclass.grader.grading import runner_for
from mlclass.grader.verdict import grade_function
from mlclass.learner.scratch.octave_statements import blanked, statements
from mlclass.locator.lab import Lab
from tests.grader.learners import style, write

AWKWARD = """function [J, grad] = costFunction(theta, X, y) % J = 5; end
  %{
  J = 1;
  %}
  m = numel(y); J = 0, grad = zeros(size(theta)); words = 'it''s; % not code'; k = 0;
  for (i = 1:m) z = X(i, :) * ...  the score
      theta;
    if (y(i) == 1) J += log(1 + exp(-z)); elseif ~y(i), J += log(1 + exp(z)); else J = NaN; end
    switch y(i)
      case 1, miss = -1 ./ (1 + exp(z));
      otherwise miss = 1 ./ (1 + exp(-z));
    end
    try, grad(:) += miss * X(i, :)'; catch, end
  endfor
  while k < 2 && ...
      true
    k++;
  end
  do k--; until k == 0
  both = [J, 1
          2, 3];
  [~, first] = max([1 0]); s.J = both(first) / m;
  J = s.J; grad /= m;
endfunction
"""


@pytest.mark.parametrize(
    "name", ["plain_python", "scripts", "notebooks", "plain_octave", "loops_octave", "awkward"]
)
def test_a_right_function_stays_right(name, tmp_path, needs_octave):
    write(tmp_path, {"ex2/costFunction.m": AWKWARD} if name == "awkward" else style(name))
    traced = 0
    for copy in find_work(tmp_path, EXERCISES).copies:
        with runner_for(copy) as runner:
            for candidate in copy.candidates:
                grade = grade_function(runner, candidate)
                with runner.copy_of([candidate.function], {}) as scratch, np.errstate(all="ignore"):
                    case = min(grade.trials, key=lambda trial: trial.size).case
                    run = Lab(scratch, grade.reading, case, grade.is_variant).first
                assert (run.trial.error, run.trial.wrong) == ("", []), candidate.function.name
                traced += bool(run.trace.events)
    assert traced >= (1 if name == "awkward" else 15)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("a = b'; c = 'x; y'", ["a = b'", "c = 'x; y'"]),
        (
            "if (a) b = 1; else c = [1, 2; 3, 4]; end",
            ["if (a)", "b = 1", "else", "c = [1, 2; 3, 4]", "end"],
        ),
        ("for i = 1:m x(end + 1) = i end", ["for i = 1:m", "x(end + 1) = i", "end"]),
        ("f = @(t) g(t, 1); % h = 2", ["f = @(t) g(t, 1)"]),
    ],
)
def test_octave_statements(code, expected):
    assert [code[start:end] for start, end in statements(blanked(code))] == expected
