import pytest

from simulator import InputError, Range, simulate
from simulator.engine.tallies.statistics import Interrupted


@pytest.mark.parametrize(
    ("spot", "exact"),
    [
        ({"hero": "AsKs", "villains": "QdQc"}, True),
        ({"hero": "20%", "villains": "random"}, True),
        ({"hero": "random", "villains": "random", "board": "Ks9h4h"}, True),
        ({"hero": "AsKs", "villains": 2}, False),
        ({"hero": "20%", "villains": "random", "dead": "2c"}, False),
    ],
)
def test_the_default_is_exact_when_that_is_cheap(spot, exact):
    result = simulate(**spot, seed=3)
    assert (result.exact, result.seed) == (exact, None if exact else 3)
    assert exact or result.trials == 10**6
    assert not simulate(**spot, exact=False).exact


def test_the_table_does_not_apply_with_dead_cards():
    assert simulate("AsKs", "QdQc", dead="AhKd").equity == pytest.approx(0.37356265238)


@pytest.mark.parametrize(("villains", "size"), [(4, r"1\.\de\+18"), (21, r"e\+\d\d")])
def test_a_job_too_big_is_refused_with_its_size(villains, size):
    with pytest.raises(InputError, match=f"Too big to enumerate: .*{size} deals.*Sample instead"):
        simulate("AsKs", villains, exact=True)


def test_half_an_enumeration_gives_no_estimate():
    def interrupt(done, total):
        assert done < total
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stop:
        simulate("AsKs", 3, exact=True, progress=interrupt)
    assert not isinstance(stop.value, Interrupted)


def test_categories_of_an_exact_result_say_how_they_were_counted():
    small = simulate("AKs,QQ:0.5", "JJ+", board="Ks9h4h")
    frame = small.categories()
    assert frame["exact"].all()
    assert frame["equity"][frame["player"] == "hero"].sum() == pytest.approx(small.equity)
    large = simulate("AsKs").categories()
    assert not large["exact"].any()
    assert large.equals(simulate("AsKs").categories())


def test_a_range_may_be_an_object_a_single_combo_or_everything():
    assert simulate(Range("QQ+"), Range("AK")) == simulate("QQ+", ["AK"])
    assert list(simulate("AsKs:0.5", "100%").to_frame()["hand"]) == ["AsKs", "random"]
