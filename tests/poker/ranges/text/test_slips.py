"""Items that change nothing or far too much keep their reading, and get a note."""

import pytest

from simulator import InputError, Range

LIBRARY = {"open": "22+,AT+", "value": "QQ+,AK", "bluffs": "A5s,76s:0.5"}


def read(text, game="holdem"):
    return Range(text, board="Jh9h4c", library=LIBRARY, game=game)


@pytest.mark.parametrize(
    ("text", "value", "advice", "meant"),
    [
        ("22+!AA,KK", "KK-22", "22+!AA!KK", "QQ-22"),
        ("22+!AA,AK,KK", "KK-22,AK", "22+!AA!KK", "QQ-22"),
        ("!AA,KK", "!AA", "!AA!KK", "!(AA,KK)"),
        ("A*!AA,AK:xx", "A*!AA", "A*!AA!(AK:xx)", "A*!(AA,AKs)"),
        ("@open!AA,KK", "KK-22,AT+", "@open!AA!KK", "QQ-22,AT+"),
        ("@open!22,@value", "33+,AT+", "@open!22!@value", "JJ-33,AQ-AT"),
        ("@open,@value*0", "@open", "@open!@value, @value:0", "JJ-22,AQ-AT"),
        ("@open,@value*0.5", "@open", "@open!@value, @value:0.5", "JJ-22,AQ-AT,(QQ+,AK):0.5"),
        ("@value,@bluffs!AA", "@value,@bluffs", "(TT+,AK)!AA", "KK-TT,AK"),
        ("50% @value", "50%", "@value:50%", "(QQ+,AK):0.5"),
        ("@value, 50%", "50%", "@value:50%", "(QQ+,AK):0.5"),
        ("KK, 10%", "10%", "KK:10%", "KK:0.1"),
        ("KK\n10%", "10%", "KK:10%", "KK:0.1"),
        ("KK\t10%", "KK:0.1", "KK, 10%", "10%"),
    ],
)
def test_hands_and_names(text, value, advice, meant):
    (note,) = read(text).notes
    assert read(text) == read(value)
    assert advice in note
    assert read(advice) == read(meant)


@pytest.mark.parametrize(
    ("text", "value", "advice", "meant"),
    [
        ("top pair+, set:0", ["top pair+"], "top pair+!set, set:0", ["top pair+ ! set"]),
        ("fd, AK:0", ["fd"], "fd!AK, AK:0", ["fd ! AK"]),
        (
            "draw, gutshot:25%",
            ["draw"],
            "draw!gutshot, gutshot:25%",
            ["draw ! gutshot", "gutshot:25%"],
        ),
        (
            "AK, fd:50%, AK & fd:25%",
            ["AK", "fd:50%"],
            "(AK, fd:50%)!(AK & fd), AK & fd:25%",
            ["AK ! fd", "fd ! AK:50%", "AK & fd:25%"],
        ),
        (
            "top pair+ ! set, two pair",
            ["top pair+ ! set"],
            "top pair+ ! set!two pair",
            ["top pair", "overpair"],
        ),
        ("top pair+, fd, 50%", ["top pair+", "fd", "50%"], "fd:50%", ["fd:0.5"]),
    ],
)
def test_filters(text, value, advice, meant):
    def any_of(items):
        found = Range([])
        for item in items:
            found |= read(f"flop: {item}")
        return found

    hands = read(f"flop: {text}")
    (note,) = hands.notes
    assert hands == any_of(value)
    assert advice in note
    assert read(f"flop: {advice}") == any_of(meant)


@pytest.mark.parametrize("text", ["flop: top pair+, fd ! set", "@open!72o"])
def test_a_not_that_takes_nothing_out(text):
    (note,) = read(text).notes
    assert "takes nothing out" in note


def test_a_list_in_brackets_and_in_several_chunks():
    (note,) = read("flop: (top pair+, set:0) & AA", "omaha").notes
    assert "'set:0' changes nothing" in note


@pytest.mark.parametrize(
    "text",
    [
        "22+,AA",
        "QQ+!AA,AA:0.5",
        "22+!AA,AK",
        "A*!AA,KK",
        "30%, 22+",
        "KK\t10%\nQQ\t20%",
        "@open,@value",
        "@open!AA,AA:0.5",
        "@value,@bluffs*0.5",
        "flop: top pair+, fd",
        "flop: top pair+, set",
        "flop: top pair+, fd:50%",
        "flop: top pair+:50%, set",
        "flop: top pair+ ! set, fd",
        "flop: top pair+ ! set, set:50%",
        "flop: 50% & fd, set",
    ],
)
def test_harmless_overlaps_are_quiet(text):
    assert read(text).notes == ()


@pytest.mark.parametrize(
    "text", ["QQ+,AA:0.5", "@open,AA:0.5", "TT+,AK!AA", "@value,76s!AA", "KK 10%", "flop: fd, !set"]
)
def test_what_has_no_documented_reading_is_refused(text):
    with pytest.raises(InputError):
        read(text)


@pytest.mark.parametrize("item", ["AA:0", "[0]AA[/0]", "[0]@aces[/0]"])
def test_a_weight_of_zero_after_a_name_is_noted_with_a_way_that_works(item):
    library = {"open": "QQ+", "aces": "AA"}
    hands = Range(f"@open,{item}", library=library)
    assert hands == Range("QQ+")
    (note,) = hands.notes
    assert Range(note.split("'")[-2], library=library) == Range("KK,QQ")


def test_a_table_with_decisions_is_read_whole_and_says_so():
    hands = Range("combo,weight,decision\nAsAh,1,bet\nKsKh,1,check")
    assert (len(hands), hands.notes) == (
        2,
        ("Read every row of the table, whatever its decision.",),
    )


def test_the_label_below_ace_high_leads_to_its_filter():
    with pytest.raises(InputError, match="'no pair ! ace high'"):
        Range("random").keep("Below ace high", "Ks7d2c")
