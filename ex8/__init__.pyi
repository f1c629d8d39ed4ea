# "name as name" tells an editor that the name is public.
from .fast.cost import check_cost_function as check_cost_function
from .fast.cost import cofi_cost_func as cofi_cost_func
from .fast.gaussian import estimate_covariance as estimate_covariance
from .fast.gaussian import estimate_gaussian as estimate_gaussian
from .fast.gaussian import log_multivariate_gaussian as log_multivariate_gaussian
from .fast.gaussian import multivariate_gaussian as multivariate_gaussian
from .fast.ratings import load_movie_list as load_movie_list
from .fast.ratings import normalize_ratings as normalize_ratings
from .fast.recommender import recommend as recommend
from .fast.recommender import similar_movies as similar_movies
from .fast.recommender import train_recommender as train_recommender
from .fast.threshold import f1_score as f1_score
from .fast.threshold import select_log_threshold as select_log_threshold
from .fast.threshold import select_threshold as select_threshold
