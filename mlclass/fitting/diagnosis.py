"""Read bias or variance off the errors, by rules of thumb, and say what to try next."""

from typing import NamedTuple

FEWEST_VALIDATION_ROWS = 10


class Diagnosis(NamedTuple):
    name: str
    evidence: str
    remedies: list[str]


def diagnose(train: float, val: float, baseline: float, val_rows: int) -> Diagnosis:
    """`baseline` is the training error of a constant prediction, which sets the scale."""
    if val_rows < FEWEST_VALIDATION_ROWS:
        evidence = f"With {val_rows} validation rows, the errors are mostly luck."
        return Diagnosis("too few rows to tell", evidence, ["Collect more examples: 50 at least."])
    if val > 1.4 * train and val - train > baseline / 10:
        evidence = "The model does much better on its training rows than on new ones: it overfits."
        remedies = [
            "Collect more examples.",
            "Use fewer features (--ignore COLUMN).",
            "A larger λ is the third remedy; the validation curve shows how far it helped.",
        ]
        return Diagnosis("high variance", evidence, remedies)
    if train > baseline / 3:
        evidence = (
            f"Even on its training rows the model keeps {train / baseline:.0%} of a constant "
            "prediction's error. It underfits, or the target is mostly noise."
        )
        remedies = [
            "Add features that say more about the target.",
            "Add products, powers or other functions of the features that you have.",
            "A smaller λ was tried already, and more examples will hardly help.",
        ]
        return Diagnosis("high bias", evidence, remedies)
    evidence = "The training error is low, and the validation error is close to it."
    return Diagnosis(
        "neither", evidence, ["Look at the rows that it gets wrong, for ideas for new features."]
    )
