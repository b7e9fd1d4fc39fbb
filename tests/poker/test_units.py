import re

import pandas as pd
import pytest

from simulator import InputError, all_in_ev, icm, push_fold
from simulator.poker.blinds import read_blinds

TURN = {"hero": "AsKs", "villains": "QdQc", "board": "2s7s9dJh"}


def read(stacks="12bb", blinds="100/200", ante=0, pot=0, others=()):
    return read_blinds(stacks, blinds, ante, pot, others)


@pytest.mark.parametrize(
    ("table", "spellings"),
    [
        ({"others": [30, 5]}, ["others=['30bb', '5bb']", "others=['0.15bb', '0.025bb']"]),
        ({"others": [300]}, ["others=['300bb']", "others=['1.5bb']"]),
        ({"stacks": ["12bb", "20"]}, ["stacks=['12bb', '20bb']", "stacks=['12bb', '0.1bb']"]),
        ({"stacks": 12, "ante": "0.1bb"}, ["stacks='12bb'", "stacks='0.06bb'"]),
        ({"ante": 0.125}, ["ante='0.125bb'", "ante='0.000625bb'"]),
        ({"pot": 1}, ["pot='1bb'", "pot='0.005bb'"]),
        ({"blinds": "1/2", "others": [30]}, ["others=['30bb']", "others=['15bb']"]),
        ({"blinds": "5k/10k", "others": [600]}, ["others=['600bb']", "others=['0.06bb']"]),
        ({"blinds": "0.25/0.5", "others": [600]}, ["others=['600bb']", "others=['1200bb']"]),
        ({"blinds": (0.5, 1), "others": [3000]}, ["blinds=[100, 200]", "others=['3000bb']"]),
        ({"blinds": (0.5, 1), "ante": 25}, ["blinds=[100, 200]", "ante='25bb'"]),
    ],
)
def test_a_number_that_could_be_either_is_refused_with_both_spellings(table, spellings):
    with pytest.raises(InputError, match=".*".join(map(re.escape, spellings))):
        read(**table)


def test_a_number_with_one_likely_meaning_is_read():
    assert read(ante=25, pot=50, others=[1500, "5bb"]) == read(
        2400, "100/200", 25, 50, [1500, 1000]
    )
    assert read(blinds=(0.5, 1), ante=0.125, others=[30]) == read(12, (0.5, 1), 0.125, 0, [30])


def test_tiny_chips_are_read_with_a_note(caplog):
    with caplog.at_level("INFO", "simulator"):
        assert read(2400, ante=25, others=[500]).others == [500]
        assert not caplog.text
        assert read(2400, others=[30, 5]).others == [30, 5]
    assert "others=['30bb', '5bb']" in caplog.text


def test_the_public_function_refuses_a_mix():
    with pytest.raises(InputError, match="30bb"):
        push_fold("12bb", blinds="100/200", others=[30, 5], payouts=[50, 30, 20])


def test_bb_on_every_amount_is_only_a_name():
    plain = {"pot": 1.5, "rake": 0.5, "put_in": 1}
    named = {name: f"{amount}bb" for name, amount in plain.items()}
    pd.testing.assert_frame_equal(
        all_in_ev(**TURN, stacks=iter(["12bb", "30 BB"]), folded=["2bb", 0], **named),
        all_in_ev(**TURN, stacks=[12, 30], folded=[2, 0], **plain),
    )
    assert icm(["12bb", "30bb"], [2, 1]).tolist() == icm([12, 30], [2, 1]).tolist()


@pytest.mark.parametrize(
    ("more", "advice"),
    [
        ({"stacks": ["12bb", 30]}, "stacks=['12bb', '30bb']"),
        ({"stacks": ["12bb", "30b"]}, "billions"),
        ({"stacks": [12, 30], "pot": "1bb"}, "stacks=['12bb', '30bb']"),
        ({"pot": 2}, "pot='2bb'"),
        ({"rake": 1}, "rake='1bb'"),
        ({"put_in": 1}, "put_in='1bb'"),
        ({"folded": [1]}, "folded=['1bb']"),
        ({"others": [20], "payouts": [2, 1]}, "others=['20bb']"),
        ({"payouts": ["2bb", "1bb"]}, "plain number"),
    ],
)
def test_without_blinds_any_mix_is_refused(more, advice):
    with pytest.raises(InputError, match=re.escape(advice)):
        all_in_ev(**TURN, **{"stacks": ["12bb", "30bb"]} | more)
