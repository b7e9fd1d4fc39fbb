"""The study commands give the same rows on the screen, in files and in plots."""

import json
import re

import matplotlib
import pandas as pd
import pytest
from matplotlib.figure import Figure

from simulator import plots
from tests.plots import drawn
from tests.plots.read_back import agrees, mean_equity

DRAW = ["--hero", "AsKs", "--villains", "QdQc", "--board", "2s7s9dJh"]


def check_combos(screen, figure, frame):
    _, *tables, nut_shares, _ = screen.split("\n\n")
    assert "80%" in nut_shares
    for table, (player, rows) in zip(tables, frame.groupby("player", sort=False), strict=True):
        heading, _, *lines = table.splitlines()
        assert heading.startswith(f"{player.capitalize()}: ")
        assert agrees(heading.split()[-3], mean_equity(rows))
        listed = list(rows.dropna(subset="equity").itertuples())
        if len(listed) > 30:
            assert lines.pop(10).strip() == f"({len(listed) - 20:,} more)"
            listed = listed[:10] + listed[-10:]
        for line, row in zip(lines, listed, strict=True):
            combo, weight, held, equity, *sampling = line.split()
            assert (combo, float(weight)) == (row.combo, row.weight)
            assert agrees(held, row.probability)
            assert agrees(equity, row.equity)
            if not row.exact:
                assert agrees(sampling[0], row.stderr)
                assert sampling[1] == f"{row.trials:,}"
    grid, curves = figure.axes
    drawn.check_combos(grid, frame)
    drawn.check_distributions(curves, frame)


def check_next_card(screen, figure, frame):
    _, grid, summary, _ = screen.split("\n\n")
    (_, *ranks), *lines = map(str.split, grid.splitlines())
    cells = {
        rank + suit: cell
        for suit, *line in lines
        for rank, cell in zip(ranks, line, strict=True)
        if cell != "."
    }
    equities = dict(zip(frame["card"], frame["equity"], strict=True))
    assert set(cells) == set(equities)
    assert all(agrees(cell.rstrip("*"), equities[card]) for card, cell in cells.items())
    outs = set(frame["card"][frame["out"]])
    assert {card for card, cell in cells.items() if cell.endswith("*")} == outs
    now, best, worst, _ = (line.split()[1:] for line in summary.splitlines())
    assert agrees(now[0], mean_equity(frame))
    ascending = sorted(equities.values())
    for words, expected in (best, ascending[::-1]), (worst, ascending):
        assert [equities[card] for card in words[::2]] == pytest.approx(expected[:4])
        assert all(map(agrees, words[1::2], expected))
    drawn.check_next_card(figure.axes[0], frame)


def check_all_in_ev(screen, figure, frame):
    lines = screen.split("\n\n")[1].splitlines()[1:]
    for line, row in zip(lines, frame.itertuples(), strict=True):
        player, _, stack, chips = re.split(r" {2,}", line)
        ev, margin = chips.split(" +/- ")
        rounding = 0.5 / 10 ** len(ev.partition(".")[2])
        assert (player, float(stack)) == (row.player, row.stack)
        assert float(ev) == pytest.approx(row.ev, abs=rounding)
        assert float(margin) == pytest.approx(drawn.Z_95 * row.ev_stderr, abs=rounding)
    drawn.check_all_in_ev(figure.axes[0], frame)


STUDIES = [
    ("combos --hero 20% --villains 22+,A2s+ --board Ks9h4h", "plot_combos", check_combos),
    ("combos --hero AK --villains 3 --player all", "plot_distributions", check_combos),
    (f"next-card {' '.join(DRAW)}", "plot_next_card", check_next_card),
    ("next-card --hero AK --villains 3 --board Ks9h4h", "plot_next_card", check_next_card),
    ("--hero AA --villains KK 20% --stacks 20 50 99", "plot_all_in_ev", check_all_in_ev),
]


@pytest.fixture
def saved_figures(monkeypatch):
    figures, save = [], Figure.savefig

    def keep_and_save(figure, *arguments, **options):
        figures.append(figure)
        save(figure, *arguments, **options)

    monkeypatch.setattr(Figure, "savefig", keep_and_save)
    return figures


@pytest.mark.slow
@pytest.mark.parametrize(("line", "plot", "check"), STUDIES, ids=[study[0] for study in STUDIES])
def test_every_output_holds_the_same_rows(command, tmp_path, saved_figures, line, plot, check):
    table, picture, before = tmp_path / "t.csv", tmp_path / "p.png", dict(matplotlib.rcParams)
    arguments = [*line.split(), "--seed", 1]
    status, screen, _ = command(*arguments, "--csv", table, "--plot", picture)
    assert status == 0
    assert max(map(len, screen.splitlines())) <= 100
    assert picture.read_bytes().startswith(b"\x89PNG")
    frame, rows = pd.read_csv(table), json.loads(command(*arguments, "--json")[1])
    pd.testing.assert_frame_equal(
        frame.drop(columns="seed"), pd.DataFrame(rows).drop(columns="seed")
    )
    (figure,) = saved_figures
    check(screen, figure, frame)
    assert getattr(plots, plot)(frame).get_title("left")
    assert dict(matplotlib.rcParams) == before


def test_the_next_card_screen_names_the_outs(command):
    assert "15 cards (*) to go ahead on made hands: Ah Ad Ac" in command("next-card", *DRAW)[1]


def test_in_all_weighs_each_holding_by_how_often_it_comes(command):
    # On this river the hero beats the 12 combos of JT, and loses to the 3 sets and 9 two pairs.
    spot = ["--hero", "AsAd", "--villains", "JT,77,Q7", "--board", "Qh7h2c3d4s", "--dead", "Jc"]
    lines = [re.split(r" {2,}", line.strip()) for line in command("holdings", *spot)[1].split("\n")]
    rows = {name: figures for name, *figures in lines}
    assert rows["Two pair"][:3] == ["37.5%", "0.0%", "9"]
    assert rows["In all"][:2] == ["50.0%", "24"]
