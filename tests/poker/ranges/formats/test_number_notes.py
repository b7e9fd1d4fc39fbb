import pytest

from simulator import InputError, Range


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("100%: QQ+, AKs\n50%: JJ, AQs", "among the best hands"),
        ("QQ+, 50%: A4s", "a weight is A4s:50%"),
        ("QQ+, AKs, 75, AQs, 25", "AKs:75%"),
        ("AKs 75 AQs 65", "AKs:75%"),
        ("AA\nKK\nQQ\nA4s,75", "A4s:75%"),
        ("22+, A2s+\n(9.4%)", "Read 9.4% as the best hands"),
        ("QQ+, A4s, (50%)", "Read 50% as the best hands"),
    ],
)
def test_a_number_that_could_be_a_weight_is_noted(text, note):
    assert note in " ".join(Range(text).notes)


@pytest.mark.parametrize("text", ["30%, AA", "76 22", "QQ+,AK,76", "10%:A*", "AKs,55,AQs,22"])
def test_plain_lists_need_no_note(text):
    assert Range(text).notes == ()


def test_a_size_label_may_end_in_a_colon():
    assert Range("9.5%: 22+, A2s+") == Range("22+, A2s+")


def test_folded_hands_are_not_taken_for_the_range():
    with pytest.raises(InputError, match="weights are in 'fold'"):
        Range("hand,fold\nAA,0\n72o,1")
