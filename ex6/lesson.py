"""The steps of exercise 6, in the assignment's order. They are also the workbook's cells."""

from collections import Counter

import numpy as np

import ex6
from common.lesson import (
    ALL,
    Function,
    Items,
    Lesson,
    Load,
    Note,
    Part,
    Slider,
    Table,
    Value,
    picture,
)
from common.plots import labelled
from ex6 import experiments, figures
from ex6.figures import draw_bells


def first_data(load: Load) -> Items:
    X, y = load("ex6data1")  # two features in each row, and a label of 0 or 1

    alt = "Two classes with a gap between them, and one positive example far to the left."
    yield picture("data1", alt, figures.classes, "Data set 1", X, y)


def line(load: Load, *, C: float = 1.0) -> Items:
    X, y = load("ex6data1")

    model = ex6.svm_train(X, y, C, ex6.linear_kernel)
    yield Value("w", model.w)
    yield Value("b", model.b)
    yield Value("Examples that are wrong", np.sum(ex6.svm_predict(model, X) != y), lead=ALL)

    alt = "A straight boundary between the two classes, with its margin."
    yield picture("line", alt, figures.with_margin, f"C = {C:g}", X, y, figures.surface(model, X))


def vary_c(load: Load) -> Items:
    X, y = load("ex6data1")

    values = [0.1, 1, 10, 100]
    wrong = []
    widths = []
    frames = {}
    for C in values:
        model = ex6.svm_train(X, y, C, ex6.linear_kernel)
        wrong.append(np.sum(ex6.svm_predict(model, X) != y))
        widths.append(2 / np.linalg.norm(model.w))
        scores = figures.surface(model, X)
        alt = f"The boundary and its margin at C = {C:g}."
        frames[f"{C:g}"] = picture(f"c-{C:g}", alt, figures.with_margin, f"C = {C:g}", X, y, scores)
    yield Value("Examples that are wrong", wrong, labelled("C", values))
    yield Value("Width of the margin", widths, labelled("C", values))
    yield Slider("c", "C", frames, start=3)


def kernel(gaussian_kernel: Function) -> Items:
    sim = gaussian_kernel(np.array([1.0, 2, 1]), np.array([0.0, 4, -1]), 2.0)
    yield Value("Similarity", sim, lead=ALL)

    distances = np.linspace(0, 5, 51)
    bells = {}
    for sigma in 0.5, 1.0, 2.0:
        bell = [gaussian_kernel(np.zeros(2), np.array([d, 0]), sigma) for d in distances]
        bells[f"σ = {sigma:g}"] = bell
    yield Value("At distance 1", [bell[10] for bell in bells.values()], list(bells))
    alt = "The similarity falls from 1 to 0 as the distance grows, and sooner for a smaller σ."
    yield picture("bells", alt, draw_bells, distances, bells)


def second_data(load: Load) -> Items:
    X, y = load("ex6data2")

    alt = "Two classes that wind around each other."
    yield picture("data2", alt, figures.classes, "Data set 2", X, y)


def curve(load: Load, gaussian_kernel: Function, *, C: float = 1.0, sigma: float = 0.1) -> Items:
    X, y = load("ex6data2")

    model = ex6.svm_train(X, y, C, lambda x1, x2: gaussian_kernel(x1, x2, sigma))
    yield Value("b", model.b)
    yield Value("Support vectors", len(model.X))
    yield Value("Training accuracy (%)", 100 * np.mean(ex6.svm_predict(model, X) == y), lead=ALL)

    title = f"C = {C:g}, σ = {sigma:g}"
    alt = "A winding boundary that follows the gap between the classes."
    yield picture("curve", alt, figures.classes, title, X, y, figures.surface(model, X))


def third_data(load: Load) -> Items:
    X, y, *_ = load("ex6data3")  # the training set; the validation set follows it

    alt = "Two classes that overlap where they meet."
    yield picture("data3", alt, figures.classes, "Data set 3", X, y)


def choose(load: Load, dataset3_params: Function, gaussian_kernel: Function) -> Items:
    X, y, Xval, yval = load("ex6data3")

    C, sigma = dataset3_params(X, y, Xval, yval)
    yield Value("The chosen pair", [C, sigma], ["C", "σ"], lead=ALL)
    model = ex6.svm_train(X, y, C, lambda x1, x2: gaussian_kernel(x1, x2, sigma))
    yield Value("Validation error (%)", 100 * np.mean(ex6.svm_predict(model, Xval) != yval))

    title = f"C = {C:g}, σ = {sigma:g}"
    alt = "The boundary for the chosen pair, over the training examples."
    yield picture("chosen", alt, figures.classes, title, X, y, figures.surface(model, X))


def indices(load: Load, process_email: Function) -> Items:
    (email,) = load("emailSample1")
    (vocab_list,) = load("vocab")
    yield Note(f"The email: {' '.join(email.split())}")
    yield Note(f"Its stems: {' '.join(ex6.email_stems(email))}")

    word_indices = process_email(email, vocab_list)
    yield Value("Words in the vocabulary", len(word_indices), lead=ALL)
    yield Value("The first indices", word_indices[:5])
    yield Value("All the indices", word_indices)


def features(load: Load, process_email: Function, email_features: Function) -> Items:
    (email,) = load("emailSample1")
    (vocab_list,) = load("vocab")

    x = email_features(process_email(email, vocab_list))
    yield Value("Length", len(x))
    yield Value("Entries that are 1", np.sum(x), lead=ALL)
    yield Value("Their places, from 1", np.flatnonzero(x) + 1)


def spam(load: Load, *, C: float = 0.1) -> Items:
    X, y = load("spamTrain")  # an email in each row, and a 1 for spam
    Xtest, ytest = load("spamTest")
    (vocab_list,) = load("vocab")

    model = ex6.svm_train(X, y, C, ex6.linear_kernel)
    yield Value("Training accuracy (%)", 100 * np.mean(ex6.svm_predict(model, X) == y), lead=ALL)
    yield Value(
        "Test accuracy (%)", 100 * np.mean(ex6.svm_predict(model, Xtest) == ytest), lead=ALL
    )

    top = np.argsort(-model.w)[:15]
    words = [vocab_list[j] for j in top]
    yield Value("Weight", model.w[top], words)
    alt = f"The words with the largest weights: {', '.join(words)}."
    yield picture("top-words", alt, figures.word_weights, "Signs of spam", words, model.w[top])


def classify(load: Load, process_email: Function, email_features: Function) -> Items:
    X, y = load("spamTrain")
    (vocab_list,) = load("vocab")
    model = ex6.svm_train(X, y, 0.1, ex6.linear_kernel)

    names = ["spamSample1", "spamSample2", "emailSample1"]
    scores = []
    for name in names:
        (email,) = load(name)
        x = email_features(process_email(email, vocab_list))
        scores.append(model.w @ x[: len(vocab_list)] + model.b)  # x may have entries to spare
        yield Note(f"{name} is {'spam' if scores[-1] >= 0 else 'not spam'}.")
    yield Value("Score", scores, names, lead=ALL)


def own_data(load: Load, process_email: Function, email_features: Function) -> Items:
    emails = [*load("emailSample1"), *load("spamSample1"), *load("spamSample2")]
    counts = Counter(stem for email in emails for stem in ex6.email_stems(email))
    most_common = sorted(counts, key=lambda stem: (-counts[stem], stem))
    own_vocabulary = sorted(most_common[:8])

    X = np.array([email_features(process_email(email, own_vocabulary))[:8] for email in emails])
    yield Table("X, with an email in each row", own_vocabulary, X)
    yield Value("Ones in each row", X.sum(axis=1))


LESSON = Lesson(
    "ex6",
    "Support vector machines",
    parts=[  # in the chapter's order
        Part("margin", "The widest margin", experiments.margin, lecture=True),
        Part("hinge", "The cost of a mistake", experiments.hinge, lecture=True),
        Part("data1", "The first data set", first_data),
        Part("line", "A straight boundary", line),
        Part("vary-c", "Varying C", vary_c),
        Part("data2", "Data that no line can split", second_data),
        Part("kernel", "The Gaussian kernel", kernel),
        Part("curve", "A curved boundary", curve),
        Part("vary-sigma", "Varying σ", experiments.vary_sigma, lecture=True),
        Part("data3", "Classes that overlap", third_data),
        Part("choose", "Choosing C and σ", choose),
        Part("all-pairs", "All the pairs", experiments.all_pairs, lecture=True),
        Part("indices", "From an email to numbers", indices),
        Part("features", "From numbers to features", features),
        Part("spam", "Training the spam filter", spam),
        Part("classify", "Trying the filter", classify),
        Part("own-data", "A data set of your own", own_data),
    ],
    functions={
        "gaussian_kernel": ex6.gaussian_kernel,
        "dataset3_params": ex6.dataset3_params,
        "process_email": ex6.process_email,
        "email_features": ex6.email_features,
    },
    limits={"C": 10_000},
)
