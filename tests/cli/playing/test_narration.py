from simulator import simulate
from simulator.cli.playing.narration import Narrator
from simulator.cli.playing.session import Session
from simulator.play.odds import hint_for
from tests.play.players import CALL, dealt, moved, turn


def story(table, styles):
    session = Session(table, Narrator(styles, symbols=False), None, hints=False)
    view = table.view(0)
    lines = (line for index in range(len(view.events)) for line in session._lines_for(view, index))
    return [" ".join(line.plain.split()) for line in lines]


def test_an_all_in_with_a_side_pot_and_a_chop():
    table = dealt([20, 50, 100], "AsAd KsKd KhKc 3h4c9cTdJs", "20 50 c")
    exact = simulate("KsKd", ["KhKc", "AsAd"], exact=True).to_frame()["equity"]
    assert story(table, [None, "tight", "loose"]) == [
        "Villain 1 posts the small blind, 1",
        "Villain 2 posts the big blind, 2",
        "You raise to 20, all in",
        "Villain 1 raises to 50, all in",
        "Villain 2 calls 48",
        "All in",
        f"Villain 1 Ks Kd {exact[0]:.0%} equity",
        f"Villain 2 Kh Kc {exact[1]:.0%} equity",
        f"You As Ad {exact[2]:.0%} equity",
        "Flop 3h 4c 9c pot 120",
        "Turn 3h 4c 9c Td pot 120",
        "River 3h 4c 9c Td Js pot 120",
        "Showdown",
        "You As Ad One pair, aces As Ad Js Td 9c",
        "Villain 1 Ks Kd One pair, kings Ks Kd Js Td 9c",
        "Villain 2 Kh Kc One pair, kings Kh Kc Js Td 9c",
        "You win the main pot, 60.",
        "A chop of side pot 1, 60: Villain 1 30 and Villain 2 30.",
    ]


def test_the_pot_leaves_out_an_uncalled_bet():
    table, styles = dealt([90, 30], "AsAd KsKd 3h4c9cTdJs", "6 c"), [None, "tight"]
    lines = story(table, styles)  # a street is told as soon as it is dealt
    lines += story(moved(table, "4 84 c"), styles)[len(lines) :]
    assert [line.split()[-1] for line in lines if " pot " in line] == ["12", "60", "60"]


def test_a_turn_at_nine_seats_fits_the_terminal():
    table = dealt([99_000] * 8 + [15_000], moves="c " * 16 + "14000 30000", blinds=(500, 1000))
    view, screen = turn(table), Narrator([None, *["balanced"] * 8], symbols=True)
    hint = hint_for(view)
    assert view.board
    assert hint.side_pots
    assert hint.callers
    lines = screen.turn(view, hint)
    assert len(lines) < 24  # and the prompt
    assert max(map(len, lines + screen.review([(view, CALL, hint)]))) <= 80
    assert "Range" in lines[1].plain
    assert len(screen.review([(view, CALL, hint)] * 6)) <= 24
