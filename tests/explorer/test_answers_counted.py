"""The explorer's figures are those of the library and the command line."""

import io
import json
import re
import shlex
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

from simulator import Range, equity_by_combo, equity_by_next_card, simulate
from simulator.explorer.session import Session
from tests.explorer.asking import ask, spot_of

FLOP = "Ks9h4h"
LIBRARY = {"mine": "TT+,AK:0.5,AhQh", "calls": "KK+,AK:0.25"}
PAINTED = (Range("99+,AQ+") * (1 / 3) | Range("JhTh")).to_numpy().tolist()
PRICED = {"pot": "5.125e0", "bet": "2"}
SPOTS = {
    "two": spot_of(("@6max/btn_open", {"flop": "pair+, fd:50%"}), PAINTED, dead="2c", **PRICED),
    "names": spot_of("AQ+,@mine", "@mine flop: @calls, fd", continues="@calls", **PRICED),
    "hand": spot_of("QhAh", "22+,KQ", pot="6bb", bet="33 %, 4bb", continues="pair+"),
    "three": spot_of("TT+", "AQ+", "JhTh", **PRICED),
    "four": spot_of("QsAs", "random", "20%", "KK+", **PRICED),
    "short": spot_of("TT+", "AJ+", game="shortdeck", board="Ks9h6h", **PRICED),
    "omaha": spot_of("AA:$ds", "KKQ flop: set+", game="omaha", **PRICED),
}


def texts(report):
    return [part["text"] for parts in report for part in parts if "text" in part]


@pytest.mark.slow
@pytest.mark.parametrize("name", SPOTS)
@pytest.mark.parametrize("study", ["equity", "next-card", "combos", "call", "bet"])
def test_the_command_and_the_python_repeat_the_table(command, name, study):
    spot, session = SPOTS[name], Session({}, LIBRARY)
    question = {"player": int(name not in ("hand", "names")), "study": study, "table": study}
    if study == "bet" and len(spot["players"]) > 2:
        assert "remove the others" in ask("study", spot, **question)["errors"]["spot"]
        return
    code, panel = ask("code", spot, session, **question), study != "equity" and "study"
    ours = pd.read_csv(io.StringIO(ask("csv", spot, session, **question)["csv"]))
    status, output, _ = command(*shlex.split(code["command"])[1:], "--json")
    printed = []
    exec(code["python"], {"print": printed.append})
    from_python = printed[0] if panel else printed[0].to_frame()
    assert status == 0
    for theirs in pd.DataFrame(json.loads(output)), from_python:
        for column in {"equity", "call_ev", "bet_ev", "probability"} & set(ours):
            expected = theirs[column].astype(float).tolist()
            assert ours[column].tolist() == pytest.approx(expected, abs=1e-12, nan_ok=True)
    shown = ask(panel or "equity", spot, session, **question)
    assert shown["isFinal"]
    if panel:
        assert not re.search(r"--[a-z]|\w=|[Tt]he (hero|villain)", " ".join(texts(shown["report"])))
    else:
        assert [each["equity"] for each in shown["players"]] == pytest.approx(ours["equity"])


@pytest.mark.slow
def test_all_flops_are_of_the_ranges_before_the_flop(command):
    spot, steps = spot_of("AA flop: set", "KQs", game="shortdeck", board="As9h6h", dead="6c7d"), []
    report = ask("study", spot, progress=lambda *step: steps.append(step), study="flops")["report"]
    output = command(*shlex.split(ask("code", spot, study="flops")["command"])[1:])[1]
    assert report[0][0]["rows"][-1]["cells"][1:] == output.split("All flops")[1].split()[:2]
    assert steps[-1][0] == steps[-1][1]


def test_dropped_combos_cells_and_holdings_have_their_equity():
    found = ask("equity", spot_of("40%", ("22+,AK", {"flop": "set"})), player=1)
    assert found["players"][1]["equity"] == pytest.approx(
        simulate("KK,99,44", "40%", board=FLOP).equity
    )
    frame = equity_by_combo("22+,AK", "40%", board=FLOP)
    names = ask("setup", game=None)["combos"]
    listed = {c: e for c, e in zip(names, found["combos"], strict=True) if e is not None}
    assert listed == pytest.approx(
        dict(zip(frame["combo"], frame["equity"], strict=True)), abs=1e-6
    )
    aces = simulate("AA", "40%", board=FLOP).equity
    assert found["cells"][0] == {"equity": round(aces, 6), "text": f"{aces:.1%}"}
    rows = ask("read", spot_of("40%", "22+,AK"))["players"][1]["streets"]["3"]["holdings"]
    by_word = dict(zip((row["word"] for row in rows), found["holdings"], strict=True))
    assert (by_word["overpair"], by_word["flush"]) == (f"{aces:.1%}", "")
    curve = found["players"][1]["curve"]
    assert (len(curve["combos"]), curve["shares"][-1]) == (9, 1)
    assert curve["equities"] == sorted(curve["equities"], reverse=True)


def test_an_earlier_street_ignores_later_cards_and_filters():
    spot = spot_of(("QQ", {"flop": "flush"}), "AK")
    assert list(ask("equity", spot)["errors"]) == ["players.0.flop"]
    equity = ask("equity", spot, street=0)["players"][0]["equity"]
    assert equity == pytest.approx(simulate("QQ", "AK").equity)


@pytest.mark.slow
def test_three_players_are_sampled_with_a_margin_and_then_counted():
    spot = spot_of("30%", "40%", "50%")
    quick, final = (ask("equity", spot, quick=quick) for quick in (True, False))
    assert (quick["isFinal"], final["isFinal"], final["method"][:5]) == (False, True, "Exact")
    for sampled, exact in zip(quick["players"], final["players"], strict=True):
        margin = float(sampled["margin"].removeprefix("±")) / 100
        assert abs(sampled["equity"] - exact["equity"]) < 2 * margin
    assert all("±" in text for text in quick["comboTexts"] if text)


@pytest.mark.slow
def test_a_range_too_wide_to_list_still_has_an_equity():
    found = ask("equity", spot_of("AsAhKdQd2c", "random", game="omaha5"), player=1)
    expected = simulate("AsAhKdQd2c", 1, board=FLOP, game="omaha5", trials=1e6, seed=1)
    assert found["players"][1]["curve"]["shares"] == found["holdings"] == []
    assert "no curve" in found["note"]
    assert found["players"][0]["equity"] == pytest.approx(expected.equity, abs=4 * expected.stderr)


def test_studies_speak_of_the_open_player():
    spot = spot_of("KK,AK", "AhQh", pot="10", bet="5")
    cards = ask("study", spot, study="next-card", player=1)["cards"]
    frame = equity_by_next_card("AhQh", "KK,AK", FLOP)
    assert [(card["card"], card["isOut"]) for card in cards] == list(
        zip(frame["card"], frame["out"], strict=True)
    )
    call = ask("study", spot, study="call", player=1)["report"]
    assert texts(call)[0] == "Calling 5 to win 15 needs 25.00% equity."
    assert call[1][0]["header"][:3] == ["Hero has", "How often", "Villain's equity"]
    assert "Blocked" in call[1][0]["header"]
    assert "Hero calls with" in texts(ask("study", spot, study="bet", player=1)["report"])[0]


@pytest.mark.parametrize(
    ("fields", "question", "field", "words"),
    [
        ({}, {"study": "call"}, "pot", "Type the pot"),
        ({"pot": "5"}, {"study": "bet"}, "bet", "Type the bet"),
        (PRICED | {"continues": "top pear"}, {"study": "bet"}, "continues", "top pair"),
        ({}, {"study": "next-card", "street": 0}, "board", "flop"),
        ({"board": FLOP + "2c2d"}, {"study": "next-card", "street": 5}, "board", "Go back"),
        ({}, {"study": "combos", "street": 4}, "board", "Deal the turn"),
        ({}, {"study": "combos", "player": 2}, "spot", "damaged"),
    ],
)
def test_a_study_says_what_it_lacks(fields, question, field, words):
    assert words in ask("study", spot_of("AA", "QQ+", **fields), **question)["errors"][field]


@pytest.mark.parametrize("kind", ["warm", "study"])
def test_progress_cancels_by_raising(kind):
    def stop(*_):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        ask(kind, spot_of("20%", "30%"), progress=stop, study="flops", game="holdem")


def test_threads_do_not_disturb_each_other():
    hands = [f"{size}%" for size in range(5, 17)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda text: ask("equity", spot_of(text, "30%")), hands))
    expected = [simulate(text, "30%", board=FLOP).equity for text in hands]
    assert [each["players"][0]["equity"] for each in found] == pytest.approx(expected)
