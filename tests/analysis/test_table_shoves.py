"""The frame of `solve_shoves`. The solver's figures are tested with the engine."""

import pandas as pd
import pytest

from simulator import InputError, solve_shoves
from simulator.display import table_shoves as words
from simulator.plots import plot_shoves

pytestmark = pytest.mark.slow


def test_a_row_for_each_decision_and_hand():
    frame = solve_shoves([10, 8, 12], locked={"BTN": "QQ+,AKs:0.5"})
    assert list(frame)[:6] == ["seat", "position", "facing", "hand", "frequency", "gain"]
    assert frame.groupby(["position", "facing"], sort=False).size().to_dict() == dict.fromkeys(
        [("BTN", ""), ("SB", ""), ("SB", "BTN"), ("BB", "BTN"), ("BB", "SB"), ("BB", "BTN SB")], 169
    )
    played = frame.query("locked and frequency > 0").set_index("hand")["frequency"]
    assert played.to_dict() == {"AA": 1, "AKs": 0.5, "KK": 1, "QQ": 1}
    seats = frame.drop_duplicates("seat")
    assert seats["stack"].tolist() == [10, 8, 12]
    assert seats["worth"].sum() == pytest.approx(30, abs=1e-3)


def test_a_span_gives_the_deepest_stack_and_any_gaps():
    steps = []
    chart = solve_shoves("2-12bb", players=2, progress=lambda *step: steps.append(step))
    assert chart["stack"].unique().tolist() == list(range(2, 13))
    assert all(done <= total for done, total in steps)
    for _, rows in chart.groupby(["seat", "hand"]):
        played = rows["stack"][rows["frequency"] >= 0.5].tolist()
        assert set(rows["deepest"].fillna(0)) == {max(played, default=0)}
        assert set(rows["gaps"]) == {played != list(range(2, 2 + len(played)))}
    cells = {hand: text for hand, text, _ in words.cells(words.decisions(chart)[0])}
    assert [cells[hand] for hand in ("AA", "63s", "32o")] == ["12+", "7*", ""]


def test_a_table_without_a_choice_is_refused():
    with pytest.raises(InputError, match="nobody a choice"):
        solve_shoves([0.5, 1])


def test_the_distance_is_in_a_players_units_and_owns_up():
    frame = solve_shoves(2000, players=2, blinds=(100, 200)).assign(exploitability=0.5)
    assert words.describe_distance(frame).startswith("Near an equilibrium")
    assert "0.250 big blinds in 100 hands" in words.describe_distance(frame)
    text = words.describe_distance(frame.assign(payouts="150 50", settled=frame.index > 0))
    assert text.startswith("Not settled")
    assert "0.25000% of the prizes" in text


@pytest.mark.parametrize(
    "question",
    [
        {"stacks": "9-10bb", "players": 2},
        {"stacks": [20, 9, 15], "opened": ("BTN", 2, "40%"), "payouts": [7], "bounties": 1},
    ],
)
def test_a_frame_is_drawn_the_same_after_csv(question, tmp_path):
    frame = solve_shoves(**question)
    frame.to_csv(tmp_path / "a.csv", index=False)
    before, after = (
        [text.get_text() for text in plot_shoves(each).texts]
        for each in (frame, pd.read_csv(tmp_path / "a.csv"))
    )
    assert before == after
    assert len(before) == 170 * len(words.decisions(frame)) + 1
    with pytest.raises(InputError, match="169 hands"):
        plot_shoves(frame[frame["hand"] != "AA"])


def test_the_models_limits_are_said_where_they_bite(caplog):
    with caplog.at_level("INFO", "simulator"):
        plain = solve_shoves(10, players=2, locked={"SB": "AKs"})
        assert not caplog.text
        solve_shoves(10, players=2, locked={"SB": "AsKs"})
    assert "a quarter of AKs" in caplog.text
    assert "tiny" not in words.describe_distance(plain.assign(stacks="10 0.7 10"))
    assert "two tiny stacks" in words.describe_distance(plain.assign(stacks="10 0.7 10 10"))


def test_a_big_blind_ante_that_could_be_chips_or_big_blinds_is_refused():
    with pytest.raises(InputError, match=r"1bb.*0\.5bb"):
        solve_shoves("12bb", players=3, blinds=(1, 2), bb_ante=1)
