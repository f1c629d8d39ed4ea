"""Make exercise 8's stand-ins: server readings, and ratings of invented films by invented tastes.

    python scripts/make_ex8_data.py

Run scripts/record_octave.py afterwards.
"""

from itertools import product

import numpy as np

from common.arrays import Array
from common.data import SOURCES
from common.optimize import minimize_cost
from common.sources import numbered_lines
from ex8 import cofi_cost_func
from ex8.fast.cost import reshape_params

FILMS, USERS = 600, 500
# A title joins a beginning and an end of its genre, so that a reader can judge a recommendation.
GENRES = {
    "space": (
        "Rockets to|Last Orbit of|Androids of|Signal from|Marooned on|The Moons of|"
        "Starship to|Robots of|The Comet of|Lift-off from|Aliens of|Gravity on",
        "Zorvath|Kelpar Nine|Nebulon Minor|Ixara|Outer Quill|Vantor Prime|Sector Umber|"
        "Planet Orrery|Tessel Six|Drax Beta|Far Ombra|Cygnara",
    ),
    "romance": (
        "A Kiss in|Love Letters from|Two Hearts in|A Wedding in|Roses for|Moonlight over|"
        "Sweethearts of|A Waltz in|Courting in|Eloping to|Valentines from|Smitten in",
        "Larkwick|Port Amabel|Villa Serenna|Honeyfold|Marigold Quay|Bellamere|Dovecote Row|"
        "Lilac Harbour|Old Verenza|Petalbury|Rosmarin|Swanholt",
    ),
    "horror": (
        "The Ghost of|Screams from|The Curse of|Zombies of|The Crypt at|Fangs over|"
        "The Haunting of|Ghouls of|Nightmare at|The Bones of|Dread at|The Thing under",
        "Grimsallow|Mordle Fen|Blackmire Hall|Cinder Abbey|Wraithmoor|Gallowmere|Rookrot Farm|"
        "Murkwell|Hollow Tarn|Skarn Manor|Withergate|Crowsnare",
    ),
    "comedy": (
        "Bungling through|Custard Pies at|The Clowns of|Mix-up at|Giggles at|The Nitwits of|"
        "Pranks at|Slapstick in|Hiccups at|The Goofs of|Banana Skins in|Tomfoolery at",
        "Wobbleton|Much Fumbling|Noodle Creek|Camp Kerfuffle|Hotel Hoopla|Piffle Bay|Dithering|"
        "Upper Snoring|Muddlecombe|Gigglesby|Fort Whoops|Little Bumbling",
    ),
    "western": (
        "Gunfight at|The Sheriff of|Outlaws of|Stagecoach to|Riders of|Showdown at|"
        "Cowboys of|The Posse from|Six-guns at|Rustlers of|High Saddle to|The Marshal of",
        "Dry Spur|Buzzard Flat|Tin Cup Mesa|Rattler Fork|Dustwater|Coyote Ledge|Sorrel Gap|"
        "Burnt Stirrup|Mule Ear Pass|Lariat Wells|Cactus Bend|Flint Gulch",
    ),
}
# The films that the lesson's new user rates, by number: this one loves space, but not romance.
ASSIGNED = dict.fromkeys([1, 12, 64, 69, 183, 226, 355], "space")
ASSIGNED |= {54: "western", 7: "horror", 66: "romance", 98: "romance"}


def servers(rng: np.random.Generator, m: int, mval: int, n: int, failing: int) -> dict[str, Array]:
    """Healthy servers lie in a bell. A failing one lies some way out, in any direction."""
    mu = np.array([14.0, 15.5]) if n == 2 else rng.uniform(-5, 12, n)
    sigma = np.array([1.2, 1.1]) if n == 2 else rng.uniform(4, 9, n)

    def readings(count: int, strays: int) -> Array:
        Z = rng.normal(size=(count, n))
        distances = rng.uniform(2.4, 9, strays) if n == 2 else rng.uniform(4.5, 8.5, strays)
        Z[-strays:] *= (distances / np.linalg.norm(Z[-strays:], axis=1))[:, None]
        return (mu + sigma * Z).round(3)

    yval = np.arange(mval) >= mval - failing
    return {"X": readings(m, 6), "Xval": readings(mval, failing), "yval": yval.astype(np.uint8)}


def titles_for(rng: np.random.Generator, genres: Array) -> list[str]:
    unused = []
    for beginnings, ends in GENRES.values():
        titles = [" ".join(pair) for pair in product(beginnings.split("|"), ends.split("|"))]
        unused.append(rng.permutation(titles).tolist())
    return [f"{unused[genre].pop()} ({rng.integers(1950, 2000)})" for genre in genres]


def ratings(rng: np.random.Generator, genres: Array) -> dict[str, Array]:
    """Stars come from a film's quality, a user's liking for its genre, generosity and chance."""
    features = np.eye(len(GENRES))[genres] + rng.normal(0, 0.12, (FILMS, len(GENRES)))
    tastes = rng.normal(0, 0.95, (USERS, len(GENRES)))
    liking = features @ tastes.T + rng.normal(0, 0.35, (FILMS, 1)) + rng.normal(0, 0.25, USERS)
    stars = np.clip(np.rint(3.4 + liking + rng.normal(0, 0.45, liking.shape)), 1, 5)

    # As in any real catalogue, many films are hardly known, and the newest has no rating yet.
    fame = np.where(rng.random(FILMS) < 0.25, 0.003, rng.lognormal(-1.9, 0.6, FILMS))
    fame[[*range(5), *(number - 1 for number in ASSIGNED)]] = 0.5
    fame[-1] = 0
    R = rng.random((FILMS, USERS)) < np.outer(fame, rng.lognormal(-0.1, 0.4, USERS))
    return {"Y": (stars * R).astype(np.uint8), "R": R.astype(np.uint8)}


def parameters(rng: np.random.Generator, Y: Array, R: Array) -> dict[str, Array]:
    start = rng.normal(size=(FILMS + USERS) * 10)
    best = minimize_cost(
        lambda params: cofi_cost_func(params, Y, R, USERS, FILMS, 10, 2), start, 50
    )
    X, Theta = reshape_params(best.theta.round(2), FILMS, 10)
    return {"X": X, "Theta": Theta}


def main() -> None:
    rng = np.random.default_rng(8)
    genres = rng.permutation(np.arange(FILMS) % len(GENRES))
    for number, genre in ASSIGNED.items():
        genres[number - 1] = [*GENRES].index(genre)
    movies = ratings(rng, genres)
    lines = numbered_lines(titles_for(rng, genres))
    SOURCES["movie_ids"].bundled.write_text(lines, encoding="utf-8")
    sets = {
        "ex8data1": servers(np.random.default_rng(1), 300, 300, 2, failing=10),
        "ex8data2": servers(np.random.default_rng(2), 800, 150, 11, failing=15),
        "ex8_movies": movies,
        "ex8_movieParams": parameters(rng, **movies),
    }
    for name, arrays in sets.items():
        np.savez_compressed(SOURCES[name].bundled, **arrays)


if __name__ == "__main__":
    main()
