import pytest

from simulator import InputError, Range, read_ranges


def refused(text, **options):
    with pytest.raises(InputError) as error:
        Range(text, **options)
    return str(error.value)


@pytest.mark.parametrize("space", ["", " ", "  ", "\t", "\xa0", "\u202f", "\u2009"])
@pytest.mark.parametrize("game", ["holdem", "omaha"])
@pytest.mark.parametrize(
    "text", ["22,5%", "AA:22,5%", "*!22,5%", "22,5% flop: pair", "flop: pair:22,5%", "flop: 22,5%"]
)
def test_a_decimal_comma_is_refused_with_any_space(text, game, space):
    assert "22.5%" in refused(text.replace("%", f"{space}%"), game=game, board="Ks7d3c")


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("22.5\u202f %", "22.5%"),
        ("22, 5 %", "5%,22"),
        ("Any two", "random"),
        ("100.0%, Any two", "random"),
        ("ANY TWO!AA", "*!AA"),
        ("T9-54s", "T9s,98s,87s,76s,65s,54s"),
        ("A5-A3o", "A5o,A4o,A3o"),
        ("hand,weight\nAA,1\nKK,\nQQ,0.5", "AA,QQ:0.5"),
        ("hand;weight;ev\nAA;100;3\nKK;;2\nQQ;50;1", "AA,QQ:0.5"),
        ("KK,\nAA,1\nQQ,0.5", "AA,QQ:0.5"),
        ("AA,\nKK,\nQQ", "QQ+"),
    ],
)
def test_forms_of_other_tools(text, same):
    assert Range(text) == Range(same)


@pytest.mark.parametrize("text", ["any two suited", "any two pair", "T9s-54", "AA-ATs"])
def test_what_only_looks_like_them_is_refused(text):
    assert "Cannot read" in refused(text)


def test_a_blank_weight_is_never_read_in_silence():
    assert "blank, such as KK" in Range("hand,weight\nAA,1\nKK,").notes[0]
    assert "write 100% to keep the hand, or 0" in refused("hand,weight\nAA,\nKK,0.5")


@pytest.mark.parametrize(
    ("game", "text", "advice"),
    [
        ("holdem", "Qd8", ["Q8s", "Q8:Qd*"]),
        ("holdem", "Qd8+", ["Q8s+", "Q8+:Qd*"]),
        ("holdem", "Qd8-", ["Q8s-", "Q8-:Qd*"]),
        ("holdem", "Qd8-Qd5", ["Q8s-Q5s", "Q8-Q5:Qd*"]),
        ("holdem", "Q8d+", ["Q8s+"]),
        ("holdem", "8d8+", ["88+"]),
        ("holdem", "88s+", ["88+"]),
        ("holdem", "88s-55s", ["88-55"]),
        ("holdem", "2xs", ["2*:xx"]),
        ("holdem", "K[2-5]o", ["K[2-5]$o"]),
        ("omaha", "QQhh+", ["QQ+:hh"]),
        ("omaha", "QQhh-99hh", ["QQ-99:hh"]),
        ("omaha", "QQr+", ["QQ+$rb", "QQN+"]),
        ("omaha", "Qds+", ["Q+$ds", "Qd*s+"]),
        ("omaha", "Qxx+", ["Q**+", "Qyy+"]),
    ],
)
def test_advice_keeps_the_whole_term_and_is_read(game, text, advice):
    assert set(advice) <= {word.rstrip(",.") for word in refused(text, game=game).split()}
    assert all(Range(each, game=game) for each in advice)


@pytest.mark.parametrize(
    ("typed", "name", "is_slip"),
    [("opne", "open", True), ("4bet", "3bet", False), ("bb_vs_sb", "sb_vs_bb", False)],
)
def test_only_a_slip_in_a_name_is_corrected(typed, name, is_slip):
    assert ("did you mean" in refused(f"@{typed}", library={name: "AA"})) == is_slip


def test_a_backslash_parts_folders_and_takes_nothing_out():
    library = {"opens/btn": "QQ+", "open": "QQ+"}
    assert Range(r"@opens\btn,JJ", library=library) == Range("JJ+")
    assert "no range" in refused(r"@open\AA", library=library)


@pytest.mark.parametrize(
    ("text", "ranges"),
    [
        ("open = QQ+,\n  AKs=0.5, AQs=0.25,\n  JJ", {"open": "JJ+,AKs:0.5,AQs:0.25"}),
        ("open = QQ+,\nJJ, AKs = 1", {"open": "JJ+,AKs"}),
        ("[g]\n  open = QQ+\n  AKs=.5", {"g/open": "QQ+,AKs:0.5"}),
        ("[g]\n  25 = 30%\n  22 = 35%", {"g/25": "30%", "g/22": "35%"}),
        ("open = QQ+,\n  co = 25%,\nAA = 22, 33", {"open": "QQ+", "co": "25%", "AA": "33-22"}),
        ("open = QQ+,\n  @AKs = 50%", {"open": "QQ+", "AKs": "50%"}),
        ("open = QQ+,\n10% = 10%", {"open": "QQ+", "10%": "10%"}),
        ("open = QQ+,\n  AKs=50%", None),
        ("open = QQ+,\n  AKs=75", None),
        ("open = QQ+,\nAKs=50 %, AQs=25 %", None),
    ],
)
def test_a_librarys_line_with_weights_is_no_entry(tmp_path, text, ranges):
    (path := tmp_path / "ranges.txt").write_text(text)
    if ranges:
        assert dict(read_ranges(path)) == {name: Range(each) for name, each in ranges.items()}
    else:
        number, sign = ("75", "") if "75" in text else ("50", " ?%")
        advice = rf"'AKs:{number}%' for a weight, or '@AKs = {number}{sign}'"
        with pytest.raises(InputError, match=advice):
            read_ranges(path)
