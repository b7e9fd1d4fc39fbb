import numpy as np
import pytest

from simulator import InputError
from simulator.poker.numbers import read_chips, real_number, whole_number


@pytest.mark.parametrize(
    "value", [1e6, np.int32(10**6), "1e6", "1_000_000", "1,000,000", "1 000 000", "1M", "1000k"]
)
def test_a_million(value):
    assert whole_number(value, "trials", 1, 10**12) == 10**6


@pytest.mark.parametrize(
    "value",
    [
        0,
        -1,
        2.7,
        "2.7",
        float("nan"),
        "nan",
        "inf",
        "1e13",
        "1e999999999",
        "1,5",
        "",
        True,
        "1.000",
    ],
)
def test_counts_are_never_rounded_or_guessed(value):
    with pytest.raises(InputError, match="trials"):
        whole_number(value, "trials", 1, 10**12)


def test_percentages():
    assert real_number("0.1%", "precision", percent=True) == 0.001
    with pytest.raises(InputError, match="pot must be a number"):
        real_number("5%", "pot")


@pytest.mark.parametrize("space", ["", " ", "\t", "\xa0", "\u2009", "\u202f"])
def test_any_space_may_come_before_a_percent_sign(space):
    assert real_number(f"22.500{space}%", "share", percent=True) == 0.225
    with pytest.raises(InputError, match=r"22\.5% for one number, or 22% 5% for two"):
        real_number(f"22,5{space}%", "share", percent=True)


@pytest.mark.parametrize(
    ("text", "spellings"),
    [("5.000", "5000 .* 5"), (" 12.500", "12500 .* 12.5"), ("1.125", "1125 .* 1.1250")],
)
def test_a_dot_that_could_mark_thousands_is_refused_with_both_spellings(text, spellings):
    with pytest.raises(InputError, match=rf"write {spellings}\.$"):
        read_chips(text, "A stack")


@pytest.mark.parametrize(
    ("value", "chips"),
    [
        ("0.125", 0.125),
        ("1.1250", 1.125),
        (1.125, 1.125),
        ("1234.500", 1234.5),
        ("1.250k", 1250),
        ("1\u202f000", 1000),
        ("1,000.125", 1000.125),
    ],
)
def test_chips_with_one_meaning(value, chips):
    assert read_chips(value, "A stack") == chips
