# "name as name" tells an editor that the name is public.
from .fast.logistic import cost_function as cost_function
from .fast.logistic import cost_function_reg as cost_function_reg
from .fast.logistic import map_feature as map_feature
from .fast.logistic import predict as predict
from .fast.logistic import sigmoid as sigmoid
from .fast.training import fit_logistic as fit_logistic
from .fast.training import train_logistic as train_logistic
