"""What a learner writes in exercise 6."""

import numpy as np

from common.grading import mistakes
from common.grading.case import Draw, cases
from common.grading.kinds import Classes, Extra, Matrix, Number, Vector
from common.grading.notation import HELD_OUT, X_NAMES, Y
from common.grading.task import Catalogue, Corner, FirstTry, Mistake, Step, Symptom, Task
from common.grading.texts import Text, Words
from ex6 import solution as s
from ex6.checks import quantities, search, slips
from ex6.checks.kinds import Chosen, Features

draw = Draw(6)
INDICES = Classes(
    word="word_indices",
    means="the index of each stem that is in the vocabulary",
    called="(word)?(ind(ices|exes|ex)?|idx)(list)?",
)
# Other ports differ in their stemmers, and in what they make of links and prices. A learner writes
# none of that, so these emails have only words on which all agree.
STEMS = "about bring cheap friend lunch meet number offer ticket watch zero"
EMAILS = (
    "Cheap tickets! Bring friends, cheap offer.",
    "Zero meetings about watching the ticketmaster, who has 20 offers",
    "Friend of friends, we meet about the watch",
)

TASKS = [
    Task(
        name="gaussianKernel",
        solution=s.gaussian_kernel,
        quantities=quantities.kernel,
        inputs={"x1": Vector(), "x2": Vector(), "sigma": Number(word="σ", called="sig|s")},
        outputs={"sim": Number(word="similarity")},
        near="(gauss(ian)?|rbf)(kernel|k|sim.*)|kernelgauss(ian)?",
        about="""
        The similarity of two examples: exp(−‖x1 − x2‖² / (2σ²)).
        x1 and x2 are vectors of one length. ‖x1 − x2‖² is the sum of their squared differences.""",
        steps=[Step(25)],
        cases=cases(
            s.gaussian_kernel,
            *(
                (draw.numbers(n, size=size), draw.numbers(n, size=size), sigma)
                for n, size, sigma in ((3, 2, 1.5), (2, 0.5, 0.3), (7, 2, 5.0), (4, 1, 2.0))
            ),
        ),
        hints=[
            "The result is one number: 1 for equal examples, and near 0 for distant ones.",
            "Subtract, square each difference, and add them up. Only then take the exponential.",
            "All of 2σ² divides that sum, so it needs brackets of its own.",
        ],
        mistakes=[
            *(Mistake(message, slip) for message, slip in slips.KERNEL.items()),
            Symptom(
                "Your similarity has several entries; it should be one number. Add up the squared "
                "differences before you take the exponential.",
                lambda c, sim: sim.size > 1,
            ),
            *mistakes.fixed(s.gaussian_kernel, "sigma", 2),
        ],
    ),
    Task(
        name="dataset3Params",
        solution=s.dataset3_params,
        quantities=quantities.search,
        inputs={
            "X": Matrix(called=X_NAMES),
            "y": Y,
            "Xval": Matrix(called=f"x{HELD_OUT}"),
            "yval": Vector(called=f"y{HELD_OUT}"),
        },
        outputs={
            "C": Chosen(means="the C of the pair with the fewest errors", called=".*c"),
            "sigma": Chosen(
                word="σ", means="the σ of the pair with the fewest errors", called=".*sig(ma)?.*"
            ),
        },
        near="(data(set)?3?|best|find.*|select.*)param(eter)?s?",
        extras=[Extra("val(ue)?s|steps|grid", lambda c: s.VALUES, keeps_default=True)],
        about="""
        Try each C with each σ, both from 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, and return the pair
        whose model gets fewest of the validation examples wrong. If pairs tie, any of them will do.
        svmTrain(X, y, C, kernel) gives a model, and svmPredict(model, Xval) its zeros and ones.
        The kernel is a function of x1 and x2 alone, which calls gaussianKernel with that σ.""",
        steps=[Step(25)],
        cases=cases(s.dataset3_params, search.wavy(1049, size=5), search.wavy(2389, size=0.5)),
        expected=search.first_best,
        judge=search.is_right,
        corners=[
            Corner(
                "It misses a best σ of 30. Try all eight values, for both C and σ.",
                cases(s.dataset3_params, search.wavy(1049, size=150))[0],
            )
        ],
        hints=[
            "Use one loop inside another. Train on X and y, but count errors on Xval and yval.",
            "The kernel is  lambda x1, x2: gaussianKernel(x1, x2, sigma)  in Python. In Octave, "
            "@(x1, x2) takes the place of  lambda x1, x2:",
            "Keep the lowest error so far, starting from infinity, and store the pair whenever it "
            "is beaten. Give the loops other names than the results.",
        ],
        mistakes=[Symptom(message, shows) for message, shows in slips.SEARCH.items()],
        stub_returns=(1, 0.3),
        long_helpers=["svmTrain", "svmPredict"],
        trains=True,
    ),
    Task(
        name="processEmail",
        solution=s.process_email,
        inputs={
            "email_contents": Text(word="the email", called="e?mail.*|text|contents?"),
            "vocab_list": Words(
                word="the vocabulary",
                called="vocab.*",
                in_octave="vocabList",
                file="vocab.txt",
                lines=s.VOCAB_SIZE,
            ),
        },
        outputs={"word_indices": INDICES},
        near="e?mail(to|2)?(word|vocab)?ind(ices|exes)",
        about="""
        The index in the vocabulary of each word of an email, in order, and with any repeats.
        emailStems(email_contents) gives the email's stems. The vocabulary is a list of stems.
        Its first entry has the index 1. A stem that is not in it is left out.""",
        steps=[Step(25)],
        cases=cases(s.process_email, *((email, tuple(STEMS.split())) for email in EMAILS)),
        hints=[
            "Start with an empty list, and go through the stems one by one.",
            "In Python, `stem in vocab_list` says whether it is there, and vocab_list.index(stem) "
            "where. In Octave, find(strcmp(stems{k}, vocabList)) does both.",
            "Python counts places from 0, and the course from 1.",
        ],
        mistakes=[Mistake(message, slip) for message, slip in slips.LOOKUP.items()],
        stub_ignores="vocab_list",
        long_helpers=["porterStemmer", "getVocabList", "emailStems"],
    ),
    Task(
        name="emailFeatures",
        solution=s.email_features,
        inputs={"word_indices": INDICES},
        outputs={"x": Features(means="a 1 for each word that occurs, and 0 for the rest")},
        near="e?mail(to|2)?feat.*",
        extras=[Extra("n|(vocab|num).*(size|len|words)", lambda c: s.VOCAB_SIZE)],
        about="""
        x has 1899 entries, one for each word of the course's vocabulary. It is 1 if that word's
        index is in word_indices, however often, and otherwise 0. The indices count from 1.""",
        steps=[Step(25)],
        cases=cases(
            s.email_features,
            *([np.array(each)] for each in ([5, 2, 5, 3], [1899, 40, 1, 7, 912], [260, 33, 8])),
        ),
        hints=[
            "Start from 1899 zeros, and change one for each index.",
            "The numbers in word_indices are places in x. They are not values to store.",
            "In Python, the word with index 1 belongs at x[0].",
        ],
        mistakes=[Mistake(message, slip) for message, slip in slips.FEATURES.items()],
        labels_as_in="processEmail",
    ),
]

FIRST_TRY = FirstTry(["sim = gaussianKernel([1; 2; 1], [0; 4; -1], 2)"], gives="sim")
GIVEN = "svmTrain svmPredict kernelMatrix linearKernel emailStems porterStemmer getVocabList"
CATALOGUE = Catalogue(
    TASKS,
    FIRST_TRY,
    octave_helpers=[f"ex6/octave/{name}.m" for name in GIVEN.split()],
    python_helpers="\nfrom mlclass.given import email_stems, svm_predict, svm_train\n",
)
