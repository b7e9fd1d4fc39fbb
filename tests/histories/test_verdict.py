import pandas as pd
import pytest

from simulator.histories.summary import Run, run_of
from simulator.reports.luck import verdict


def flips(sizes):
    """Coin flips for these amounts, all lost."""
    losses = {"luck": [-size for size in sizes], "luck_sd": sizes}
    return pd.DataFrame(losses).assign(all_in=True, cashed_out=False)


@pytest.mark.parametrize(
    ("run", "words"),
    [
        (Run(3.1, 0.09, False), "Ran good in USD: 3.10 above all-in EV.\nThat is 0.09 standard"),
        (Run(-15, -1.5, True), "is 6.7%.\nThat is a bigger swing than most (1.50 "),
        (Run(-15, -1.881, True), "worse is 3.0%.\nThat is unusually bad luck"),
        (Run(-15, -2.13, False), "takes more all-ins to tell"),
        (Run(15, 2.326, True), "worse is 99.0%.\nThat is unusually good luck"),
        (Run(-15, -5, True), "worse is <0.1%."),
        (Run(-0.001, -0.0001, True), "Ran even in USD"),
    ],
)
def test_the_words_fit_the_run(run, words):
    assert words in verdict(run, "USD")
    assert run.is_long or "%" not in verdict(run, "USD")


def test_a_chance_needs_many_all_ins_that_matter():
    assert run_of(flips([2] * 36)) == (-72, -6, True)
    assert not run_of(flips([2] * 29)).is_long
    assert not run_of(flips([2] * 36 + [100])).is_long
