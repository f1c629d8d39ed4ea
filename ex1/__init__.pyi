# "name as name" tells an editor that the name is public.
from .fast.linear import compute_cost as compute_cost
from .fast.linear import gradient_descent as gradient_descent
from .fast.linear import squared_error as squared_error
from .fast.normal_equation import normal_eqn as normal_eqn
from .fast.scaling import feature_normalize as feature_normalize
from .fast.scaling import scale_by_range as scale_by_range
from .solution import warm_up_exercise as warm_up_exercise
