# "name as name" tells an editor that the name is public.
from .fast.clustering import compute_centroids as compute_centroids
from .fast.clustering import find_closest_centroids as find_closest_centroids
from .fast.clustering import k_means_init_centroids as k_means_init_centroids
from .fast.clustering import run_k_means as run_k_means
from .fast.components import pca as pca
from .fast.components import project_data as project_data
from .fast.components import recover_data as recover_data
from .fast.compression import compress_picture as compress_picture
from .fast.picture_files import read_picture as read_picture
