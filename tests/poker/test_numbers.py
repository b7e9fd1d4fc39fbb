import numpy as np
import pytest

from simulator import InputError
from simulator.poker.numbers import real_number, whole_number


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
