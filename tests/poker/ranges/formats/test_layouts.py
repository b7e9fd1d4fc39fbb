import json
import re

import pytest

from simulator import InputError, Range

RANKS = "AKQJT98765432"
GRID = {(0, 0): 1, (0, 1): 0.5, (2, 0): 0.25, (8, 8): 1}
GRID_RANGE = "AA,AKs:0.5,AQo:0.25,66"


def grid(size=13, separator=",", *, top=False, side=False, write=str):
    rows = [[write(GRID.get((down, at), 0)) for at in range(size)] for down in range(size)]
    if side:
        rows = [[rank, *row] for rank, row in zip(RANKS, rows, strict=False)]
    if top:
        rows.insert(0, [""] * side + list(RANKS[:size]))
    return "\n".join(separator.join(row) for row in rows)


@pytest.mark.parametrize(
    "text",
    [
        "AA\t100%\nKK\t50%",
        "AA 100%\nKK 50 %",
        "AA,100%\nKK,50%\n",
        "AA;100\nKK;50",
        "AA|1\nKK|0.5",
        'AA,"1,0"\nKK,"0,5"',
        '"AA","100,0%"\n"KK","50,0%"',
        '"AA,1"\n"KK,0.5"',
        "AA 1,0\nKK 0,5",
        "AA;1,0;12,5\nKK;0,5;-3,25",
        ",AA,1,,\n,KK,0.5,,",
        "AA=1\nKK = 50%",
        "AA,1,NaN\nKK,0.5,2\nQQ,NaN,NaN",
        "QQ\nNaN;NaN\nAA\n1.0;NaN\nKK\n0,5;3,0",
        "Hand,Freq\nAA,1\nKK,0.5",
        "Hand\tFrequency (%)\tEV\nAA\t100\t3\nKK\t50\t2",
        ",hole_cards,weight\n0,AA,100\n1,KK,50",
        "| Hand | % |\n|---|---|\n| AA | 100 |\n| KK | 50 |",
        "BTN open, 100bb\n\nhand,weight\nAA,1\nKK,0.5",
        "AA vs a 3-bet\nhand,weight\nAA,1\nKK,0.5",
        "Opening range\nAA 1\nKK 0.5",
        "CO open,\nAA,100%\nKK,50%",
        "Button range\nAA\n1.0;2.0\nKK\n0.5;1.0",
        '{"AA": 1, "KK": 0.5, "QQ": 0}',
        "{'AA': 100, 'KK': 50,}",
        '{"range": {"AA": true, "KK": "50%"}}',
        '[["AA", 1], ["KK", 0.5]]',
        '[{"hand": "AA", "weight": 1}, {"hand": "KK", "weight": 0.5}]',
        '["AA", "KK:0.5"]',
        "```csv\nAA,1\nKK,0.5\n```",
        "{100:AA,50:KK}",
        "{AA, 50: KK}",
        "...BU {100:AA,50:KK}",
        "{ AA, KK:0.5 }",
    ],
)
@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
def test_layouts_of_one_range(text, game):
    assert Range(text, game=game) == Range("AA,KK:0.5", game=game)


@pytest.mark.parametrize(
    ("text", "plain", "game"),
    [
        ("AKs,75\nAQs,25", "AKs:0.75,AQs:0.25", "holdem"),
        ("AKs 75\nAQs 25", "AKs:0.75,AQs:0.25", "holdem"),
        ("AA\t50%", "AA:0.5", "holdem"),
        ("hand\nAA\n76", "AA,76", "holdem"),
        ('{"55": 75, "76": 22}', "55:0.75,76:0.22", "holdem"),
        ("{100:QQ+,AKs,40:JJ,AQs}", "QQ+,AKs,JJ:0.4,AQs:0.4", "holdem"),
        ("{83:44,73:33,22}", "44:0.83,33:0.73,22:0.73", "holdem"),
        ("AAKK\t100%\nQQJJ\t50%", "AAKK,QQJJ:0.5", "omaha"),
        ("AsAhKsKh,75\nQsQhJsJh,25", "AsAhKsKh:0.75,QsQhJsJh:0.25", "omaha"),
        ("AAAA\nNaN;0.0\n(AK)(AK)\n0.5;1.0", "AAKKds:0.5", "omaha"),
        ('{"AAKK": 0.5}', "AAKK:0.5", "omaha"),
        ("{40:AAKK,QQJJ}", "(AAKK,QQJJ):0.4", "omaha"),
        ("AAKK,5432\nQQJJ,6543", "AAKK,5432,QQJJ,6543", "omaha"),
        ("22,33\n44,55", "22-55", "holdem"),
        ("TT 99\n88 77", "77-TT", "holdem"),
        ("AKs,76\nKK,QQ", "AKs,76,KK,QQ", "holdem"),
        ("AA, 10%\nKK, 72o", "10%,72o", "holdem"),
    ],
)
def test_numbers_are_weights_or_hands_as_meant(text, plain, game):
    assert Range(text, game=game) == Range(plain, game=game)


@pytest.mark.parametrize(("size", "game"), [(13, "holdem"), (9, "shortdeck")])
@pytest.mark.parametrize("top", [False, True])
@pytest.mark.parametrize("side", [False, True])
@pytest.mark.parametrize(
    ("separator", "write"),
    [
        (",", str),
        (" ", lambda weight: f"{weight:.0%}"),
        (";", lambda weight: str(weight).replace(".", ",")),
        ("\t", lambda weight: f"{weight * 100:g}" if weight else ""),
    ],
)
def test_grids(size, game, top, side, separator, write):
    text = grid(size, separator, top=top, side=side, write=write)
    assert Range(text, game=game) == Range(GRID_RANGE, game=game)
    assert Range(f"Button open\n{text}\n", game=game) == Range(GRID_RANGE, game=game)


@pytest.mark.parametrize("indent", [None, 2])
def test_a_grid_in_json(indent):
    rows = [[GRID.get((down, across), 0) for across in range(13)] for down in range(13)]
    assert Range(json.dumps(rows, indent=indent)) == Range(GRID_RANGE)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AKs,75\nAQs,65", "'AKs,75%' in each row for weights, or 'AKs, 75'"),
        ("AKs,75\nAQs,25\nAJs", "'AJs' on line 3"),
        ("AJs\nAKs,75\nAQs,25", "'AJs' on line 1"),
        ("AA,1,0\nKK,0,5", "write 'KK,0.5', or 'KK,0.0,5'"),
        ("AA,1\nKK,50", "ambiguous"),
        ("AA,6\nAKo,12", "ambiguous"),
        ("AA,60%,40%\nKK,50%,50%", "which number is the weight"),
        ("AKz,1\nKK,0.5", "'AKz 1' on line 1"),
        ("Pocket aces,1\nKK,0.5", "on line 1"),
        ("100%\n50%\n" * 10, "20 numbers; it needs 1,326"),
        ("ZW,1\nKK,0.5", "'ZW 1' on line 1"),
        ("QQ+ and more\nJJ,0.5\nTT,0.5", "on line 1"),
        ("hand,equity\nAA,0.85", "name one column weight"),
        ("Starthand;Equity\nAA;0.85", "name the columns hand and weight"),
        ("hand,raise,call\nAA,1,0", "'raise' or 'call'"),
        ("hand,percent\nAA,1\nKK,0.5", "no weight is above 1"),
        ("AA\nNaN;0.0", "All weights in the range are zero"),
        ('{"AA": 1, "AA": 0.5}', "two weights"),
        ('{"AA": {"raise": 1}}', "'AA' needs one weight"),
        ('{"AA": 1, "KK": }', "broken at line 1"),
        ("[" * 5000 + '"AA"', "nested too deeply"),
        ("{AA,KK", "one pair of braces"),
        ("{}", "empty"),
        ("{150:AA}", "more than 100%"),
        (".A {100:AA}\n.B {100:KK}", "holds 2 ranges"),
        (grid().rpartition("\n")[0], "12 rows; it needs 13"),
        (grid()[:-2], "on line 13: a row of the grid has 13 weights"),
        (grid(side=True).replace("K,", "Q,"), "this one is K"),
        (",".join(RANKS[::-1]) + "\n" + grid(), "under the headings A K Q"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Range(text)


def test_a_percentage_for_every_combo():
    assert Range("0%\n" * 1325 + "50%") == Range("AsAh:0.5")


def test_a_spreadsheet_may_give_rank_headings_decimals():
    text = grid(top=True, side=True, write=lambda weight: f"{weight:.2f}")
    assert Range(re.sub(r"(?<![.0-9])([2-9])\b", r"\1.0", text)) == Range(GRID_RANGE)


def test_what_was_inferred_is_noted():
    assert Range("BTN open\nAA,100\nKK,50\nQQ,NaN").notes == (
        "Read 'BTN open' as a title.",
        "Read the weights as percentages: 50 is 50%.",
        "Left out the hands whose weight is NaN.",
    )
