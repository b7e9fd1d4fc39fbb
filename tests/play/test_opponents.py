from collections import Counter
from dataclasses import astuple
from random import Random

import pytest

from simulator import Card, InputError
from simulator.play import EquityOpponent, Table
from simulator.play.opponents import STYLES
from simulator.poker.cards import CARDS, write_cards
from tests.benchmarks.play import RIVALS, winnings
from tests.play.players import RandomPlayer, dealt, turn


def cards_in(value):
    """Every card in nested tuples, which may hold nothing else but plain values."""
    if isinstance(value, tuple):
        return set().union(*map(cards_in, value))
    assert value is None or isinstance(value, int | str)
    return {value} if isinstance(value, Card) else set()


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_hidden_cards_cannot_change_a_decision(style):
    """At each turn, replay the hand with every card that the seat has not seen dealt afresh."""
    luck, kinds, boards = Random(1), set(), set()
    for deal in range(25):
        deck = luck.sample(CARDS, 13)
        table, actions = dealt([100] * 4, write_cards(deck)), []
        while table.actor is not None:
            view = turn(table)
            seen = {*view.cards, *view.board}
            assert cards_in(astuple(view)) == seen
            fresh = luck.sample(sorted(set(CARDS) - set(deck)), 13)
            other = [old if old in seen else new for old, new in zip(deck, fresh, strict=True)]
            twin = dealt([100] * 4, write_cards(other))
            for action in actions:
                twin.act(action)
            assert turn(twin) == view
            seed = 100 * deal + len(actions)
            actions.append(EquityOpponent(style, seed=seed).act(view))
            assert EquityOpponent(style, seed=seed).act(turn(twin)) == actions[-1]
            table.act(actions[-1])
            kinds.add(actions[-1].kind)
            boards.add(len(view.board))
    assert (kinds, boards) == ({"fold", "call", "raise"}, {0, 3, 4, 5})


def choices(view, style="balanced", times=200):
    opponent = EquityOpponent(style, seed=1)
    return Counter(opponent.act(view).kind for _ in range(times))


@pytest.mark.parametrize("style", STYLES)
def test_aces_call_an_all_in_and_rags_fold(style):
    for hand, kind in ("AsAd", "call"), ("7c2d", "fold"):
        view = turn(dealt([200, 200], f"KsKd {hand} 4h5h9cTdJs", "200"))
        assert choices(view, style, 20) == {kind: 20}


def test_the_price_decides_a_middling_hand():
    def facing(bet):
        view = turn(dealt([900, 900], "Ac7d 3s5s KsQh9h4c2d", f"50 c c c c c {bet}"))
        return choices(view).most_common(1)[0][0]

    assert (facing(5), facing(300)) == ("call", "fold")


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_a_hopeless_hand_bluffs_now_and_then(style):
    view = turn(dealt([200, 200], "AsAd 3c2d KsQh9h7c5d", "c c c c c c"))
    rate, times = STYLES[style].bluffs, 1000
    error = (rate * (1 - rate) / times) ** 0.5
    assert choices(view, style, times)["raise"] / times == pytest.approx(rate, abs=4 * error)


def test_a_looser_style_plays_more_hands():
    played = Counter()
    for seed in range(200):
        table = Table([200] * 6, seed=seed)
        table.deal()
        for style in STYLES:
            played[style] += EquityOpponent(style, seed=seed).act(turn(table)).kind != "fold"
    assert 0 < played["tight"] < played["balanced"] < played["loose"] < 200


@pytest.mark.slow
def test_every_action_is_legal_with_any_stacks():
    for seed in range(60):
        luck = Random(seed)
        stacks = [luck.randint(1, luck.choice([12, 300])) for _ in range(2 + seed % 8)]
        players = [EquityOpponent(luck.choice(list(STYLES)), seed=seed) for _ in stacks]
        players[0] = RandomPlayer(seed)
        table = Table(stacks, blinds=(5, 10), seed=seed)
        while not table.is_over and table.hands_played < 5:
            table.play_hand(players)
        assert sum(table.stacks) == sum(stacks)


@pytest.mark.slow
def test_the_balanced_opponent_beats_one_who_always_calls():
    rate, error = winnings(RIVALS["always-call"], seats=2, deals=400)
    assert rate > 3 * error


def test_an_unknown_style_is_refused():
    with pytest.raises(InputError, match="tight, balanced or loose"):
        EquityOpponent("wild")
