from math import comb, log2
from statistics import mean, stdev

import pytest

from simulator.play import EquityOpponent, Table, opponents
from simulator.play.odds import hint_for
from simulator.play.reads import holds, read_rivals
from simulator.play.view import moves_in
from simulator.poker.cards import mask_of
from simulator.poker.ranges.range import combos_in
from tests.play.players import RandomPlayer, dealt, turn

CARDS = "2c2d 3c3d Qh7h4s9cKd"


def test_a_move_has_its_size_and_what_came_before_it():
    moves = moves_in(turn(dealt([200, 200, 12], moves="7 f c 5")))
    assert [(m.seat, m.kind, len(m.board), m.raises, m.rivals, m.size) for m in moves] == [
        (0, "raise", 0, 0, 2, 1.0),
        (2, "call", 0, 1, 1, 1.0),
        (2, "raise", 3, 0, 1, 1 / 3),
    ]


def test_early_seats_and_reraises_have_narrower_ranges():
    def width(moves, seat):
        return read_rivals(turn(dealt([200] * 9, moves=moves)))[seat].range.total_weight

    assert width("6 18", 4) < width("6", 3) < width("f f f f f f 6", 0) < width("6", 5) == 1326


def test_bigger_bets_and_raises_show_stronger_hands():
    def strong(moves):
        view = turn(dealt([900, 900], CARDS, f"10 c {moves}"))
        return holds(read_rivals(view)[1], view).top_pair_or_better

    assert strong("c") < strong("4") < strong("12") < strong("40") < strong("12 30 80")


def test_a_range_depends_on_no_hidden_card():
    first, second = (
        dealt([99] * 3, f"{hands} Qh7h4s9cKd", "6 c c 9 30").view(seat)
        for hands, seat in [("2c2d 3c3d AsAd", 0), ("8s8d JcTc 5s2h", 1)]
    )
    assert read_rivals(first)[2] == read_rivals(second)[2]


def test_nine_of_the_narrowest_ranges_can_be_dealt_together():
    view = turn(dealt([9000] * 9, moves=" ".join(str(20 * n) for n in range(1, 27))))
    assert 0 < hint_for(view).equity < 1


def views_of(players, stacks, seed):
    table = Table(stacks, seed=seed)
    table.deal()
    while (seat := table.actor) is not None:
        yield table, table.view(seat)
        table.act(players[seat].act(table.view(seat)))


@pytest.mark.slow
def test_no_play_rules_a_hand_out():
    for seed in range(40):
        stacks = [1 + (seed + 3) ** seat % 97 for seat in range(2 + seed % 8)]
        for _, view in views_of([RandomPlayer(seed)] * 9, stacks, seed):
            for read in read_rivals(view).values():
                assert len(read.range.without(view.board)) == comb(52 - len(view.board), 2)


@pytest.mark.slow
def test_ranges_predict_the_opponents_cards_better_than_random_hands(monkeypatch):
    monkeypatch.setattr(opponents, "_TRIALS", 2000)
    gains = []  # in bits, over a random hand, at the last turn of each deal
    for seed in range(100):
        players = [EquityOpponent(style, seed=seed) for style in [*opponents.STYLES] * 2]
        *_, (table, view) = views_of(players, [200] * (2 + seed % 5), seed)
        seat, read = read_rivals(view).popitem()
        masks, weights = combos_in(read.range.without(view.cards + view.board))
        gains.append(log2(weights[masks == mask_of(table.view(seat).cards)][0] / weights.mean()))
    assert mean(gains) > 4 * stdev(gains) / len(gains) ** 0.5


def test_reading_a_rival_warns_of_nothing(caplog):
    view = turn(dealt([100, 100], "AsAd 7c2d Kh9h8d4s3c", "c c 2 c 4 c 8"))
    [read] = read_rivals(view).values()
    assert (len(view.board), holds(read, view).draw) == (5, 0)
    assert not [record for record in caplog.records if record.levelname == "WARNING"]
