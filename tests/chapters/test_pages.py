"""The output folder, and what a page says for each kind of run."""

from mlclass.pages.listings import solutions
from tests.grader.learners import write
from tests.support import mlclass

USUAL = "passes through nearly every point"  # what ex5 says of its polynomial at λ = 0


def page_of(out, *arguments):
    path = mlclass("run", *arguments, "--out", out).stdout.splitlines()[-1].partition(": ")[2]
    return " ".join(out.joinpath(path).read_text(encoding="utf-8").partition("<main>")[2].split())


def test_the_usual_result_is_described_only_beside_the_usual_result(tmp_path):
    run = "ex5", "--part", "polynomial-fit"
    assert USUAL in page_of(tmp_path, *run)
    assert USUAL in page_of(tmp_path, *run, "--set", "lam=0")
    changed = page_of(tmp_path, *run, "--set", "lam=100")
    assert USUAL not in changed
    assert "This run has lam = 100 in place of 0" in changed


def test_nor_is_it_described_beside_a_learners_data_or_faulty_code(tmp_path):
    run, usual = ("ex1", "--part", "descent"), "runs through the middle"
    assert usual in page_of(tmp_path, *run)
    write(tmp_path, {"own/ex1data1.txt": "1,9\n2,7\n3,4\n4,3\n5,0\n"})
    assert usual not in page_of(tmp_path, *run, "--data", tmp_path / "own")
    code = "import numpy as np\n" + solutions("ex1", "gradientDescent").numpy.code
    write(
        tmp_path, {"right/my_ex1.py": code, "wrong/my_ex1.py": code.replace("alpha / m", "0 * m")}
    )
    assert usual in page_of(tmp_path, *run, "--mine", tmp_path / "right")
    faulty = page_of(tmp_path, *run, "--mine", tmp_path / "wrong")
    assert usual not in faulty
    assert '<details class="comparison" open>' in faulty


def test_the_figure_and_its_number_come_before_the_folded_table(tmp_path):
    page = page_of(tmp_path, "ex2", "--part", "train")
    fold = '<details class="comparison"> <summary>6 values agree with Octave'
    assert page.index("<figure>") < page.index("<strong>89<") < page.index(fold)


def test_a_large_array_gets_a_sentence_and_no_row():
    output = mlclass("run", "ex3", "--part", "confusion", "--no-figures").stdout
    assert "Counts: 100 values agree with Octave." in output
    assert "Python" not in output


def test_a_part_leads_to_its_chapter_and_a_chapter_to_the_next_once_it_has_a_page(tmp_path):
    def last_link(name):
        return (tmp_path / name).read_text(encoding="utf-8").partition('<nav class="next"')[2]

    mlclass("run", "ex2", "--part", "cost", "--out", tmp_path)
    assert "<code>mlclass run ex2 --open</code>" in last_link("ex2-cost.html")
    mlclass("run", "ex2", "--out", tmp_path)
    assert '"ex2.html">The whole chapter: Logistic' in last_link("ex2-cost.html")
    assert "<code>mlclass run ex3 --open</code>" in last_link("ex2.html")


def test_a_faulty_function_hides_the_usual_words_even_where_no_value_shows_it(tmp_path):
    code = solutions("ex1", "gradientDescent").numpy.code.replace("theta - alpha", "theta + alpha")
    work = write(tmp_path / "work", {"my_ex1.py": "import numpy as np\n" + code})
    assert "near its bottom" in page_of(tmp_path, "ex1", "--part", "surface")
    page = page_of(tmp_path, "ex1", "--part", "surface", "--mine", work)
    assert "near its bottom" not in page
    assert "outside the picture" in page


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
