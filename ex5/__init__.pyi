# "name as name" tells an editor that the name is public.
from .fast.curves import learning_curve as learning_curve
from .fast.curves import random_learning_curve as random_learning_curve
from .fast.curves import validation_curve as validation_curve
from .fast.regression import linear_reg_cost_function as linear_reg_cost_function
from .fast.regression import poly_features as poly_features
from .fast.regression import train_linear_reg as train_linear_reg
from .fast.selection import misclassification_error as misclassification_error
from .fast.selection import select_model as select_model
from .fast.selection import split_rows as split_rows
