"""Reading a user's picture, compressing it, and the live experiment that does both."""

import io

import numpy as np
import pytest
from PIL import Image

import ex7
from common.errors import InputError
from ex7.fast import picture_files
from mlclass.workbooks.live import Live
from mlclass.workbooks.work import Work
from tests.workbooks.notebooks import textbook

NOISE = np.random.default_rng(0).integers(256, size=(30, 40, 3), dtype=np.uint8)


def saved(image, form="png", **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def flag(width=900):
    A = np.zeros((600, width, 3), np.uint8)
    A[:, width // 3 :] = 255, 0, 0
    A[300:310, 300:310] = 0, 0, 255
    return A


@pytest.mark.parametrize("form", ["png", "bmp", "tiff"])
def test_a_picture_comes_back_as_it_was_from_bytes_or_a_path(form, tmp_path):
    (path := tmp_path / "Zoë's").write_bytes(saved(Image.fromarray(NOISE), form))
    for file in path, str(path), path.read_bytes():
        assert np.array_equal(ex7.read_picture(file), NOISE / 255)


@pytest.mark.parametrize(
    ("mode", "colour", "form", "expected"),
    [
        ("L", 51, "jpeg", [0.2] * 3),
        ("I;16", 51 * 257, "png", [0.2] * 3),
        ("1", 1, "png", [1] * 3),
        ("LA", (0, 0), "png", [1] * 3),
        ("RGBA", (255, 0, 0, 204), "png", [1, 0.2, 0.2]),
        ("P", (0, 51, 255), "gif", [0, 0.2, 1]),
        ("CMYK", (255, 0, 0, 0), "jpeg", [0, 1, 1]),
    ],
)
def test_grey_transparent_and_other_modes(mode, colour, form, expected):
    A = ex7.read_picture(saved(Image.new(mode, (8, 6), colour), form), longest=4)
    assert A == pytest.approx(np.broadcast_to(expected, (3, 4, 3)), abs=0.01)


def test_a_phones_photograph_is_turned_upright_and_shrunk():
    image = Image.new("RGB", (4000, 3000), "blue")
    image.paste("red", (0, 0, 2000, 3000))
    exif = Image.Exif()
    exif[0x0112] = 6  # the left side is the top
    A = ex7.read_picture(saved(image, "jpeg", exif=exif), longest=400)
    assert A.shape == (400, 300, 3)
    assert (A[0, 150].argmax(), A[-1, 150].argmax()) == (0, 2)


def test_what_is_no_picture_gets_a_reason(tmp_path, monkeypatch):
    whole = saved(Image.fromarray(NOISE))
    for file, cause in [
        (b"name,age\n", "not a picture"),
        (b"", "not a picture"),
        (whole[:500], "cut short or damaged"),
        (tmp_path / "none.png", "none.png cannot be opened"),
    ]:
        with pytest.raises(InputError, match=cause):
            ex7.read_picture(file)
    monkeypatch.setattr(picture_files, "MOST_PIXELS", 1000)
    with pytest.raises(InputError, match="the limit"):
        ex7.read_picture(whole)


def test_with_fewer_colours_than_k_nothing_is_lost():
    palette, idx = ex7.compress_picture(flag(), 16)
    assert len(palette) == 3
    assert np.array_equal(palette[idx - 1], flag())


def test_each_pixel_gets_its_closest_colour_and_uint8_equals_floats():
    palette, idx = ex7.compress_picture(NOISE, 5, rng=0)
    assert np.array_equal(idx - 1, np.linalg.norm(NOISE[:, :, None] - palette, axis=3).argmin(2))
    assert np.array_equal(palette, ex7.compress_picture(1.0 * NOISE, 5, rng=0)[0])


def test_the_live_experiment_takes_any_file():
    live = Live(Work("ex7", {}), "compress")
    usual = live.frame(file=b"", K=16)
    assert "4 bits in place of 24" in usual.sentences[0] and "16.8%" in usual.sentences[0]
    drawing = live.frame(file=saved(Image.fromarray(flag())), K=16).sentences[0]
    assert "only 3 colours" in drawing and "is 0.0000" in drawing
    assert "only 1 colour." in live.frame(file=saved(Image.new("L", (1, 1))), K=2).sentences[0]
    assert "not a picture" in live.frame(file=b"%PDF", K=2).sentences[0]
    assert live.frame(file=b"", K=16) == usual


def test_the_learners_functions_take_over_once_they_are_right():
    namespace = {"np": np}
    live = Live(Work("ex7", namespace), "compress")
    ours = live.frame(file=b"", K=8).sentences
    code = textbook("ex7")
    exec(code["find_closest_centroids"].replace("argmin", "argmax"), namespace)
    assert live.frame(file=b"", K=8).sentences == ours
    exec(code["find_closest_centroids"] + "\n" + code["compute_centroids"], namespace)
    theirs = live.frame(file=b"", K=8).sentences
    assert theirs == [ours[0], "This used your find_closest_centroids and compute_centroids."]
