"""The pages as a reader sees them, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from mlclass.exercises import EXERCISES, catalogue
from mlclass.grader.starters import starter_files
from mlclass.pages.listings import solutions
from tests.grader.learners import write
from tests.support import mlclass

pytestmark = pytest.mark.xdist_group("pages")
PAGES = ["index", *EXERCISES]
UNFOLD = "document.querySelectorAll('details').forEach(d => d.open = true)"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site") / "my pagés"
    assert mlclass("run", "--out", out).exit_code == 0
    return out


@pytest.fixture
def visit(browser, site):
    def visit(name, width=1280, **options):
        page = browser.new_page(viewport={"width": width, "height": 800}, **options)
        page.goto((site / f"{name}.html").as_uri())
        page.evaluate("document.fonts.ready")
        return page

    yield visit
    for context in browser.contexts:
        context.close()


def where(page, selector, test):
    """The start of the text of each such element for which a JavaScript test of `e` holds."""
    script = f"all => all.filter(e => {test}).map(e => e.textContent.slice(0, 60))"
    return page.eval_on_selector_all(selector, script)


@pytest.mark.parametrize("name", PAGES)
def test_a_page_loads_cleanly_from_disk_with_its_own_maths_font(name, visit):
    page, problems = visit(name), []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", problems.append)
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or problems.append(r.url))
    page.reload()
    assert page.evaluate("document.fonts.ready.then(f => [...f].map(e => e.status))") == ["loaded"]
    assert problems == []
    assert where(page, "img", "!e.naturalWidth") == []
    assert where(page, "img:first-child", "e.alt.length < 20") == []
    assert page.locator("math").count() > 3
    assert page.locator("details[open]").count() == 0
    page.evaluate(UNFOLD)
    assert not re.search(r"\\[a-z]{2}|\$\$|×\d+ numbers", page.inner_text("main"))


def test_subscripts_drop_and_limits_clear_the_sum(visit):
    page = visit("ex1")
    gaps = """([tag, first, second]) => [...document.querySelectorAll(`div.math ${tag}`)].map(e =>
        e.children[1].getBoundingClientRect()[second] - e.children[0].getBoundingClientRect()[first]
    )"""
    assert min(page.evaluate(gaps, ["munderover", "bottom", "top"])) > 1
    assert min(page.evaluate(gaps, ["msub", "bottom", "bottom"])) > 1


@pytest.mark.parametrize("width", [320, 390, 1280])
@pytest.mark.parametrize("name", PAGES)
def test_nothing_is_clipped_or_broken(name, width, visit):
    page = visit(name, width)
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    # A formula's box may be narrower than its ink, so look at the symbols themselves.
    outside = "(r => r.left < 0 || r.right > innerWidth)(e.getBoundingClientRect())"
    assert where(page, "math *", outside) == []
    in_lines = "(r => (r.selectNodeContents(e), r.getClientRects().length))(new Range())"
    assert where(page, ".scroll td:not(.name, :has(span))", f"{in_lines} > 1") == []
    if width > 1000:
        assert where(page, "pre", "e.scrollWidth > e.clientWidth + 1") == []
    assert where(page, ".name, caption, dt", r"/\de-\d/.test(e.textContent)") == []


def test_two_panels_stack_on_a_phone(visit):
    def boxes(width):
        return [each.bounding_box() for each in visit("ex5", width).locator(".panel").all()[:2]]

    first, second = boxes(390)
    assert first["width"] > 350
    assert second["y"] >= first["y"] + first["height"] - 1
    first, second = boxes(1280)
    assert second["y"] == first["y"]


@pytest.mark.parametrize("exercise", EXERCISES)
def test_in_print_nothing_needs_scrolling_and_the_paper_is_white(exercise, visit):
    page = visit(exercise, 680, color_scheme="dark")  # the width of A4, within its margins
    page.emulate_media(media="print")
    page.evaluate(UNFOLD)
    assert where(page, "pre, .scroll, div.math", "e.scrollWidth > e.clientWidth + 1") == []
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    assert page.locator("button:visible").count() == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_and_code_stand_out_from_their_paper(scheme, visit):
    def luminance(colour):
        shares = [int(each) / 255 for each in re.findall(r"\d+", colour)[:3]]
        return sum(w * s**2.2 for w, s in zip((0.2126, 0.7152, 0.0722), shares, strict=True)) + 0.05

    page = visit("ex4", color_scheme=scheme)
    paper = luminance(page.eval_on_selector(".code", "e => getComputedStyle(e).backgroundColor"))
    assert (paper < 0.1) == (scheme == "dark")
    inks = page.eval_on_selector_all(
        "main *", "all => all.filter(e => e.textContent.trim()).map(e => getComputedStyle(e).color)"
    )
    for ink in set(inks):
        assert max(paper, luminance(ink)) / min(paper, luminance(ink)) > 4, ink


@pytest.mark.parametrize("width", [390, 1280])
def test_a_slider_changes_its_picture_and_stays_where_it_is(width, visit):
    labels = []
    for exercise in EXERCISES:
        for slider in visit(exercise, width).locator(".slider").all():
            track = slider.locator("input")
            track.press("Home")
            place, seen = track.bounding_box(), set()
            steps = int(track.get_attribute("max")) + 1
            for _ in range(steps):
                picture = slider.locator(".picture:visible").get_attribute("href")
                seen |= {picture, slider.locator("output").inner_text()}
                assert track.bounding_box() == place
                track.press("ArrowRight")
            assert len(seen) == 2 * steps
            labels.append(slider.locator("label").inner_text().partition(":")[0].strip())
    assert labels == ["θ₁", "Step", "α", "λ", "Training", "Degree", "λ", "C", "σ", "Step"]


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_copy_button_gives_the_listing_that_is_tested(exercise, visit):
    page = visit(exercise, permissions=["clipboard-read", "clipboard-write"])
    for summary in page.locator(".solution > summary").all():
        summary.press("Enter")
    copied = set()
    for button in page.locator(".listing button").all():
        button.click()
        expect(button).to_have_text("Copied")
        copied.add(page.evaluate("navigator.clipboard.readText()"))
    for task in catalogue(exercise).tasks:
        found = solutions(exercise, task.name)
        assert {each.code for each in (found.octave, found.numpy, found.loop) if each} <= copied


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_commands_under_each_function_work_as_typed(exercise, visit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tasks = catalogue(exercise).tasks
    ((name, text),) = starter_files(exercise, "python").items()
    text += "".join(solutions(exercise, task.name).numpy.code for task in tasks)
    write(tmp_path / "my-work" / exercise, {name: text})
    blocks = visit(exercise).locator(".commands pre, .commands + p code").all_text_contents()
    commands = {line for block in blocks for line in block.splitlines()}
    assert len(commands) > 2 * len(tasks)
    for command in commands:
        _, *arguments = command.replace("--open", "--no-figures").split()
        assert mlclass(*arguments).exit_code == 0, command


def test_links_lead_to_the_kernel_and_on_through_the_chapters(visit):
    page = visit("ex1")
    for exercise in EXERCISES[1:]:
        page.locator(".next a").click()
        page.wait_for_url(f"**/{exercise}.html")
    page = visit("ex4")
    page.evaluate(UNFOLD)
    page.get_by_text("a tuned kernel").first.click()
    expect(page.locator("pre")).to_contain_text("def backpropagate")
