# "name as name" tells an editor that the name is public.
from .fast.emails import email_features as email_features
from .fast.emails import email_stems as email_stems
from .fast.emails import get_vocab_list as get_vocab_list
from .fast.emails import porter_stemmer as porter_stemmer
from .fast.emails import process_email as process_email
from .fast.svm import dataset3_params as dataset3_params
from .fast.svm import gaussian_kernel as gaussian_kernel
from .fast.svm import linear_kernel as linear_kernel
from .fast.svm import svm_predict as svm_predict
from .fast.svm import svm_scores as svm_scores
from .fast.svm import svm_train as svm_train
