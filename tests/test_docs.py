"""The manual's examples run and give what they say, and its links lead somewhere."""

import ast
import io
import re
import shlex
import shutil
import sys

import pytest

import simulator
from simulator import play, plots
from simulator.generate import reference
from simulator.poker.games import GAMES
from tests.cases import ROOT
from tests.histories.samples import STARS
from tests.processes import finish, start

PAGES = [ROOT / "README.md", ROOT / "results" / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PACKAGES = r"(?:(?:simulator|plots|play)\.)*"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def examples(language):
    return [(page, block) for page in PAGES for block in blocks(page, language)]


@pytest.fixture
def folder(page, tmp_path, monkeypatch):
    """Holds the files that the page's examples read."""
    shutil.copytree(ROOT / "results", tmp_path / "results")
    for name, spots in zip(["spots.csv", "hands.csv"], blocks(page, "csv"), strict=False):
        (tmp_path / name).write_text(spots)
    if "HandHistory" in page.read_text("utf-8"):
        (tmp_path / "HandHistory").mkdir()
        (tmp_path / "HandHistory" / "hands.txt").write_text(STARS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    return tmp_path


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "line"),
    [
        pytest.param(page, line, id=line)
        for page, block in examples("sh")
        for line in re.findall(r"(?:^|bin/)simulate (.*)", block, re.M)
    ],
)
def test_a_command_runs_and_writes_its_files(folder, command, line):
    status, output, notes = command(*shlex.split(line))
    assert status == 0, notes
    files = re.findall(r"--(?:csv|plot) (\S+)", line)
    assert output or files
    assert all((folder / name).stat().st_size for name in files)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "code"),
    [pytest.param(*example, id=example[0].stem) for example in examples("python")],
)
def test_python_runs_and_gives_the_values_in_its_comments(folder, capsys, code):
    if "distributed" in code:
        pytest.importorskip("distributed")
    if "explore(" in code:
        pytest.importorskip("anywidget")
    if "__main__" in code:
        (folder / "example.py").write_text(code)
        assert finish(start("example.py"))[0]
        return
    names = {}
    for statement in ast.parse(code).body:
        source = ast.unparse(statement)
        comment = code.splitlines()[statement.end_lineno - 1].partition("  # ")[2]
        if not isinstance(statement, ast.Expr):
            exec(source, names)
            continue
        capsys.readouterr()
        value = eval(source, names)
        if source.startswith("print") and comment:
            assert capsys.readouterr().out == f"{comment}\n"
        elif comment.startswith("about "):
            assert value == pytest.approx(float(comment.split()[1]), abs=0.01)
        elif re.match(r"['\[\d]", comment):
            assert value == ast.literal_eval(comment)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_block_names_its_language_and_every_link_has_a_target(page):
    text = page.read_text("utf-8")
    openings = re.findall(r"^```(.*)", text, re.M)[::2]
    assert set(openings) <= {"sh", "python", "csv", "text", "console"}
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_manual_has_each_games_aliases_and_an_example(game):
    page = (ROOT / "docs" / "games.md").read_text("utf-8")
    assert all(f"`{name}`" in page for name in (game.name, *game.aliases))
    assert f"--game {game.name} " in page


def names_as_code(text):
    """Names that Python blocks import, call or spell in full, or that open a span in backticks.

    In backticks, a plain lower-case word must be called: `convergence` alone may be the command.
    """
    fence, names = re.compile(r"^```(\w*)\n(.*?)^```", re.S | re.M), set()
    for language, code in fence.findall(text):
        if language != "python":
            continue
        names.update(re.findall(rf"\bsimulator\.{PACKAGES}(\w+)", code))
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("simulator"):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.Call):
                names.add(re.sub(rf"^{PACKAGES}", "", ast.unparse(node.func)))
    for span in re.findall(r"`([^`]+)`", fence.sub("", text)):
        if match := re.match(rf"{PACKAGES}(\w+)(\(|\.|$)", span):
            name, after = match.groups()
            if after == "(" or not re.fullmatch("[a-z]+", name):
                names.add(name)
    return names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("| Table | View | We simulate (twice) for convergence.", set()),
        ("`simulate`, `simulate convergence`, `convergence.png`, `Table stakes`", set()),
        ("```sh\nsimulate convergence\n```\n```text\nTable\n```", set()),
        ("```python\nseat = 'View'  # Table\n```", set()),
        ("```python\n# simulator.plots.plot_equity\n```", {"plot_equity"}),
        ("`Table`, `View.pot`, `simulate_batch`", {"Table", "View", "simulate_batch"}),
        ("`convergence(hero)`, `simulator.plots.plot_range`", {"convergence", "plot_range"}),
        ("```python\nfrom simulator import Deck\nplay.Table()\n```", {"Deck", "Table"}),
    ],
)
def test_only_code_counts_as_a_name(text, names):
    assert names_as_code(text) == names


@pytest.mark.parametrize("package", [simulator, plots, play], ids=lambda package: package.__name__)
def test_every_public_name_is_in_the_manual(package):
    guides = [page for page in PAGES if page.name != reference.PAGE.name]
    names = set().union(*(names_as_code(page.read_text("utf-8")) for page in guides))
    assert set(package.__all__) - names == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "output"),
    [
        pytest.param(*found.groups(), id=found[1])
        for page, block in examples("console")
        if (found := re.fullmatch(r"\$ simulate (.*?)\n(.+)", block, re.S))
    ],
)
def test_a_command_prints_what_the_page_shows(command, line, output):
    assert command(*shlex.split(line))[1] == output


def test_the_reference_is_up_to_date():
    assert (ROOT / reference.PAGE).read_text("utf-8") == reference.reference()


def test_the_manual_stays_short():
    pages = [page for page in ROOT.glob("docs/*.md") if page.name != reference.PAGE.name]
    assert 0 < len(pages) <= 20
    assert sum(len(page.read_text("utf-8").split()) for page in pages) <= 28_000
