# "name as name" tells an editor that the name is public.
from .fast.multiclass import lr_cost_function as lr_cost_function
from .fast.multiclass import one_vs_all as one_vs_all
from .fast.multiclass import predict_one_vs_all as predict_one_vs_all
from .fast.network import feed_forward as feed_forward
from .fast.network import predict as predict
