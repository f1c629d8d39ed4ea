# "name as name" tells an editor that the name is public.
from .fast.checking import check_nn_gradients as check_nn_gradients
from .fast.checking import compute_numerical_gradient as compute_numerical_gradient
from .fast.network import nn_cost_function as nn_cost_function
from .fast.network import predict as predict
from .fast.network import rand_initialize_weights as rand_initialize_weights
from .fast.network import reshape_weights as reshape_weights
from .fast.network import sigmoid_gradient as sigmoid_gradient
from .fast.network import unroll as unroll
from .fast.training import train_network as train_network
