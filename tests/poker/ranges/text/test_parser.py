import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import InputError, Range
from simulator.poker.ranges.text.grammar import MAX_NESTING
from tests.cases import ROOT, load

CASES = load("ranges")
# The words that name each reference case's cause.
CAUSES = {
    "span ends share neither top card nor gap": "top card .* gap",
    "a pair cannot be suited": "a pair cannot be suited",
    "same card twice": "As twice",
    "unknown token KZ; must not be dropped": "'KZ'",
    "empty range": "empty",
    "1325 numbers; 1326 needed": "1,325 numbers; it needs 1,326",
    "ambiguous weight: write 0.5 or 50%": "ambiguous; write 0.5 or 50%",
    "decimal comma": "decimal comma",
    "negative weight": "negative",
    "all weights are zero": "All weights .* zero",
    "AA is given two weights": "AA is given two weights",
    "weight block not closed": "weight block is not closed",
    "more than 100%": "more than 100%",
    "one card, not a hand": "1 card, and a hand needs 2",
    "half-specified: AKs or As with any king?": r"write AKs, or AK:As\*",
    "suit-first order (PyPokerEngine style)": "rank comes before the suit",
    "five cards in four-card Omaha": "5 cards, and a hand has 4; use the game omaha5",
}


def manual_rows(section):
    text = (ROOT / "docs" / "ranges.md").read_text(encoding="utf-8")
    body = text.split(f"\n## {section}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(.+?)` \| (.+?) \|(.*)\|$", body, re.MULTILINE)
    assert rows
    return rows


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:30])
def test_reference_cases(case):
    if "error" in case:
        with pytest.raises(InputError, match=CAUSES[case["error"]]):
            Range(case["text"], game=case["game"])
        return
    hands = Range(case["text"], game=case["game"])
    assert len(hands) == case["combos"]
    assert hands.total_weight == pytest.approx(case["total_weight"])
    assert hands == Range(case.get("same_as", str(hands)), game=case["game"])


@pytest.mark.parametrize("section", ["Hands", "Narrowing", "Weights"])
def test_the_manual_gives_true_sizes(section):
    for text, size, _ in manual_rows(section):
        assert Range(text).total_weight == pytest.approx(float(size)), text


def test_the_manual_gives_true_refusals():
    for text, _, instead in manual_rows("Refused"):
        with pytest.raises(InputError):
            Range(text)
        assert Range(instead.strip(" `"))


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("\ufeffaa;kk\r\nqq\u00a0,,", "QQ+"),
        ("“A10s+”, 1010, 109s", "ATs+,TT,T9s"),
        ("TT - 77", "77,88,99,TT"),
        ("44- A2s+", "22,33,44,Axs"),
        ("22 33 76", "22,33,76s,76o"),
        ("AsKs QdJd", "KsAs,JdQd"),
        ("As, Ks", "AsKs"),
        ("ThAs+", "AsTh,AsJh,AsQh,AsKh"),
        ("AxKy", "AKo"),
        ("AK:hh", "AhKh"),
        ("AK!xx", "AKo"),
        ("TT+ ! (AA, KK)", "TT,JJ,QQ"),
        ("TT+!AA:0.5", "TT-KK:0.5"),
        ("(AA:0.5,KK)!As*", "AhAd:0.5,AhAc:0.5,AdAc:0.5,KK"),
        ("AA:1,55", "AA,55"),
        ("AA: 1,55", "AA,55"),
        ("AA@100,55", "AA,55"),
        ("AA:0,55:1,KK:0,32s", "55,32s"),
        ("AA:0.5,55", "55,AA:0.5"),
        ("AA:0, 55", "55"),
        ("AA:37%,AsAh:0.37", "AA:0.37"),
        ("AA : 5e-1", "AA:0.5"),
        ("[50.0]AA[/50][25]KK[/]", "AA:0.5,KK:0.25"),
        ("1%,AKo", "KK+,AKo"),
        ("#TreeBuilding#V2\n#Range1#AA,KK:0.5\n#Board#Qs Jh 2h", "AA,KK:0.5"),
        ("(AK)\n0.5;1.0\nAQ\n1.0;-2.0\n", "AKs:0.5,AQo"),
        ("AA;22,33", "AA,22,33"),
        ("AA\n22;33", "AA,22,33"),
        ("AsKs,0.5,12\nAhKh,1,-3\n", "AsKs:0.5,AhKh"),
        ("sep=;\nWeight;Hand\n0,5;AA\n;\n1;KK", "AA:0.5,KK"),
        ("AA\t0.5\nKK\t25%", "AA:0.5,KK:0.25"),
    ],
)
def test_other_spellings(text, plain):
    assert Range(text) == Range(plain)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("As", "1 card, and a hand needs 2"),
        ("AsKsQd", "3 cards, and a hand needs 2"),
        ("AsKs Qd", "3 cards, and a hand needs 2"),
        ("AsKsQdJd", "4 cards, and a hand needs 2"),
        ("As Ks Qd Jd", "'As Ks Qd Jd': it is 4 cards, and a hand needs 2"),
        ("AA\nKK\nQZ", "'QZ' on line 3"),
        ("AA:0,55", "write 'AA:0.55', or 'AA:0, 55'"),
        ("AK:xx:0,55", "decimal comma"),
        ("(AA):0,55", "decimal comma"),
        ("[50]AA[/50],KK: 0,25", "decimal comma"),
        ("QQ@12,55", "decimal comma"),
        ("22,5%", "decimal comma"),
        ("0,5(AA)", "decimal comma"),
        ("TT- 77", "take out the space"),
        ("AA:1/2", "'AA:1/2': write a weight"),
        ("AA:,KK", "'AA:': something must follow"),
        ("AA,:0.5", "':0.5': a weight or filter follows its hand"),
        ("TT+\n!AA", "'!AA' on line 2"),
        ("combo,weight\n", "table is empty"),
        ("AA!", "something must follow"),
        ("AA@150", "more than 100%"),
        ("AA:1e-999", "too small"),
        ("AA!AA,KK", "'AA!AA': it leaves no combo"),
        ("AA,0.1%", "no whole hand"),
        ("AA,2x", "none is below a deuce"),
        ("AA-AT", "from a pair"),
        ("A5s-A2o", "same suits"),
        ("[50]AA[/25]", "not closed"),
        ("AA)", "closes nothing"),
        ("AA,()", "empty"),
        ("AA,0.5,KK", "'0.5': a number alone"),
        ("QQ+,AA:0", "two weights"),
        ("#Range0#AA\n#Range1#KK", "holds 2 ranges"),
        ("AA\n1.0;2.0\nKK\n", "'KK' on line 3"),
        ("combo,weight\nAsKs,0,5", "on line 2: a row has 2 columns"),
        ("(" * (MAX_NESTING + 1) + "AA" + ")" * (MAX_NESTING + 1), "nest at most"),
    ],
)
def test_errors_point_at_the_cause(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Range(text)


def test_long_text_is_refused():
    with pytest.raises(InputError, match="too long"):
        Range("AA," * 400_000)


def test_a_leading_share_is_hands_unless_it_is_the_size():
    assert Range("0.9%, AKo") == Range("AKo")
    assert "size" in Range("0.9%, AKo").notes[0]
    assert Range("1.4%, AKo") == Range("QQ+,AKo")
    assert "best hands" in Range("1.4%, AKo").notes[0]


PIECES = [*"AKT9210shxo*+-!:@%.,;()[]/# \n\u2660\0", "AA", "AKs", "0.5", "[50]", "[/50]", "10%"]


@pytest.mark.slow
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.text(max_size=10))
def test_any_text_is_a_range_or_a_one_line_error(text):
    try:
        hands, message = Range(text), ""
    except InputError as error:
        hands, message = None, str(error)
    assert Range(str(hands)) == hands if hands else len(message.splitlines()) == 1
