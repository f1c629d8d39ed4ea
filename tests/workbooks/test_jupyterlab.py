"""A learner in JupyterLab, in Chromium."""

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from mlclass import load
from tests.grader.learners import rows
from tests.support import mlclass
from tests.workbooks.lab import Tab, shows, started
from tests.workbooks.notebooks import textbook
from tests.workbooks.strokes import DIGITS


def test_type_a_wrong_function_mend_it_move_a_slider_and_draw_a_digit(browser, tmp_path):
    mlclass("start", "ex4", "--notebook", "--dir", tmp_path / "my-work" / "ex4")
    right = textbook("ex4")
    with started(tmp_path, "ex4", "--notebook", "--open") as address:
        tab = Tab(browser, address, "my-work/ex4/my_ex4.ipynb")
        tab.run("mlclass.workbook(")

        wrong = (
            "def sigmoid_gradient(z):\n    g = sigmoid(z)\n    rest = 1 + g\n    return g * rest"
        )
        tab.run("def sigmoid_gradient", typed=wrong)
        shows(tab.run("check(sigmoid_gradient"), "Line 3 is where it goes wrong:  rest = 1 + g")
        tab.run("def sigmoid_gradient", typed=wrong.replace("+", "-"))
        shows(tab.run("check(sigmoid_gradient"), "✓ right")

        playground = tab.run('book.live("playground")')
        shows(playground, "This used mlclass's nn_cost_function")
        for name in "nn_cost_function", "rand_initialize_weights":
            tab.run(f"def {name}", typed=right[name])
        picture = playground.locator("img")
        before = picture.get_attribute("src")
        playground.get_by_role("slider").nth(1).press("ArrowRight")
        shows(playground, "This used your nn_cost_function")
        expect(picture).not_to_have_attribute("src", before)
        assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 500

        shows(tab.run('book.step("train")'), "✓ Training accuracy")
        pad = tab.run('book.live("digit")')
        shows(pad, "the network that you trained")
        tab.draw(pad, DIGITS[0])
        shows(pad, "It reads 0")
        pad.get_by_text("Clear").click()
        shows(pad, "Draw a digit")

        tab.page.keyboard.press("ControlOrMeta+s")
        shows(tab.page.locator("#jp-bottom-panel"), "Saving completed")
        tab.page.close()
    assert sum(row["points"] for row in rows(tmp_path / "my-work").values()) == 100


def test_type_an_email_upload_a_large_photograph_and_rate_films(browser, tmp_path):
    noise = np.random.default_rng(0).integers(0, 256, (2000, 2400, 3), np.uint8)
    Image.fromarray(noise).save(large := tmp_path / "large.png", compress_level=0)
    Image.new("RGB", (40, 30), "teal").save(plain := tmp_path / "plain.png")
    assert large.stat().st_size > 12e6  # more than Jupyter takes in one message
    for exercise in "ex6", "ex7", "ex8":
        mlclass("start", exercise, "--notebook", "--dir", tmp_path)

    with started(tmp_path, "ex6", "--open", "--dir", str(tmp_path)) as address:

        def live(exercise, name):
            tab = Tab(browser, address, f"my_{exercise}.ipynb")
            tab.run("mlclass.workbook(")
            output = tab.run(f'book.live("{name}")')
            shows(output, "mlclass's")
            return output

        output = live("ex6", "email")
        output.locator("textarea").fill("<h1>Notes</h1> of the project meeting, $x$")
        shows(output, "Not spam")

        output = live("ex7", "compress")
        output.locator("input[type=file]").set_input_files(plain)
        shows(output, "only 1 colour")
        output.locator("input[type=file]").set_input_files(large)
        shows(output, "3 bits")

        output = live("ex8", "films")
        output.get_by_role("button", name="Remove").click()
        shows(output, "Until you rate a film")
        (titles,) = load("movie_ids")
        output.get_by_role("searchbox").fill(titles[200].upper())
        output.get_by_role("button", name=f"4 for {titles[200]}").click()
        expect(output).not_to_contain_text("Until you rate a film", timeout=60_000)
        expect(output.get_by_role("button", name=f"Remove {titles[200]}")).to_be_visible()
