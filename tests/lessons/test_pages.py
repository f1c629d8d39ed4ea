import re
import shutil
import xml.etree.ElementTree as xml

import pytest
from playwright.sync_api import sync_playwright

from mlclass.exercises import EXERCISES, ROOT, catalogue, folder, lesson
from mlclass.pages.notes import read_notes, to_html
from tests.support import missing, mlclass

NOTES = [*(folder(e) / "README.md" for e in EXERCISES), *(ROOT / "mlclass").rglob("*.md")]
pytestmark = pytest.mark.xdist_group("pages")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site") / "my pagés"
    assert mlclass("run", "--out", out).exit_code == 0
    return out


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or missing("Chromium is not installed")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.mark.parametrize("name", ["index", *EXERCISES])
def test_a_page_loads_cleanly_on_a_phone(name, browser, site):
    page, problems = browser.new_page(viewport={"width": 375, "height": 700}), []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", problems.append)
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or problems.append(r.url))
    page.goto((site / f"{name}.html").as_uri())
    assert problems == []
    assert page.evaluate("[...document.images].every(i => i.naturalWidth && i.alt.length > 20)")
    assert page.locator("math").count() > 3
    assert page.evaluate(
        "[...document.querySelectorAll('math')].every(m => m.clientWidth || "
        "m.getBoundingClientRect().width)"
    )
    assert not re.search(r"\\[a-z]{2}|\$\$", page.inner_text("main"))
    assert page.locator("details[open]").count() == 0
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_sliders_and_solutions_work_by_keyboard(browser, site):
    page, labels = browser.new_page(), []
    for exercise in EXERCISES:
        page.goto((site / f"{exercise}.html").as_uri())
        for slider in page.locator(".slider").all():
            before = (
                slider.locator("img:visible").get_attribute("src"),
                slider.locator("output").inner_text(),
            )
            slider.locator("input").press("ArrowRight")
            assert slider.locator("img:visible").get_attribute("src") != before[0]
            assert slider.locator("output").inner_text() != before[1]
            labels.append(slider.locator("label").inner_text().split()[0])
    assert labels == ["θ₁", "Step", "α", "λ", "Training", "λ", "Degree"]
    page.locator(".solution > summary").first.press("Enter")
    assert "def linear_reg_cost_function" in page.locator(".solution").first.inner_text()


@pytest.mark.parametrize("path", NOTES, ids=lambda path: path.parent.name)
def test_every_formula_becomes_valid_mathml(path):
    formulas = re.findall("<math.*?</math>", to_html(path.read_text(encoding="utf-8")), re.DOTALL)
    assert formulas
    for formula in formulas:
        assert "\\" not in "".join(xml.fromstring(formula).itertext())  # an unknown command


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_notes_cover_every_part_and_explain_shows_every_function(exercise):
    notes = read_notes(folder(exercise) / "README.md")
    assert [*notes] == ["", *(part.title for part in lesson(exercise).parts)]
    functions = [name for section in notes.values() for name in section.functions]
    assert {task.name for task in catalogue(exercise).tasks} <= {*functions}
    for name in functions:
        output = mlclass("explain", name, "--ex", exercise).stdout
        (file,) = folder(exercise).glob(f"*/{name}.m")
        assert file.read_text(encoding="utf-8") in output
        assert "\ndef " in output


def test_explain_takes_either_spelling_and_shows_the_kernel():
    output = mlclass("explain", "nn_cost_function").stdout
    assert output == mlclass("explain", "nnCostFunction").stdout
    assert "def backpropagate" in output


def test_other_files_in_the_output_folder_are_safe(tmp_path):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    assert mlclass("run", "ex1", "--part", "cost", "--out", tmp_path).exit_code == 2
    assert (tmp_path / "index.html").read_text(encoding="utf-8") == "mine"


def test_a_partial_run_gets_its_own_page_and_every_page_links_to_it(tmp_path):
    def main_of(name):
        return (tmp_path / name).read_text(encoding="utf-8").partition("<main>")[2]

    mlclass("run", "ex2", "--out", tmp_path)
    before = main_of("ex2.html"), (tmp_path / "ex2/chips-boundary.png").read_bytes()
    mlclass("run", "ex2", "--part", "reg-train", "--set", "lam=100", "--out", tmp_path)
    assert (main_of("ex2.html"), (tmp_path / "ex2/chips-boundary.png").read_bytes()) == before
    assert "only the part reg-train" in main_of("ex2-reg-train-lam=100.html")
    assert "(reg-train, lam=100)" in main_of("index.html")
    for name in "ex2.html", "index.html":
        page = (tmp_path / name).read_text(encoding="utf-8")
        assert page.count('<nav class="top"') == 1
        assert "ex2-reg-train-lam%3D100.html" in page.partition("</nav>")[0]


def test_the_index_keeps_earlier_pages_and_file_names_stay_text(tmp_path):
    (data := tmp_path / "a&amp;b").mkdir()
    (data / "ex1data1.txt").write_text("1,2\n" * 5, encoding="utf-8")
    for exercise in "ex1", "ex2":
        mlclass("run", exercise, "--part", "cost", "--out", tmp_path, "--data", data)
    assert 'href="ex1-cost.html"' in (tmp_path / "index.html").read_text(encoding="utf-8")
    assert "a&amp;amp;b" in (tmp_path / "ex1-cost.html").read_text(encoding="utf-8")
