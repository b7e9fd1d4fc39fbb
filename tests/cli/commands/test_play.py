import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from simulator.play import EquityOpponent
from tests.processes import finish, obey_ctrl_c, start

COMMAND = ("-m", "simulator", "play")


@pytest.fixture
def play(command, monkeypatch):
    """Play with these lines as input; returns the output."""

    def call(lines, *flags, status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        ended, output, _ = command("play", *flags)
        assert ended == status
        return output

    return call


def nets(output):
    summary = output[output.rindex("\nAfter ") :]
    found = re.findall(r"^(You|Hero|Villain \d) .* ([-+]?[\d,]+)$", summary, re.MULTILINE)
    return {name: int(net.replace(",", "")) for name, net in found}


def story(output):
    """What happened, without the tables, hints and reviews."""
    return re.findall(r"^(?:==|Flop|Turn|River|  You |  Villain|You |Villain).*", output, re.M)


@pytest.mark.slow
def test_a_scripted_game_through_the_real_command():
    flags = ("--villains", 2, "--hands", 5, "--seed", 1, "--stack", 5000)
    script = b"\xff[bold]\n\nr 1\n?\nr 7\r\n" + b"c\n" * 100
    env = {"PYTHONIOENCODING": "ascii"}
    process = start(*COMMAND, *flags, stdin=subprocess.PIPE, text=False, env=env)
    output = process.communicate(script, timeout=240)[0].decode("ascii").replace(os.linesep, "\n")
    assert process.returncode == 0
    for expected in [
        *("[bold]': f, c,", "Type an action", "The smallest raise is to 4.", "r half"),
        *("You raise to 7", "against those 2 ranges", "Pot odds", "EV of calling"),
        *("== Hand 2: Villain 1 has the button", "Showdown", "After 5 hands"),
    ]:
        assert expected in output
    assert "\x1b" not in output
    assert max(map(len, output.splitlines())) <= 80
    assert (len(nets(output)), sum(nets(output).values())) == (3, 0)


def test_the_drawn_seed_replays_the_game(play):
    first = play("c" * 200, "--hands", 3)
    seed = int(re.search(r"--seed (\d+)", first)[1])
    assert play("c" * 200, "--hands", 3, "--seed", seed) == first
    assert story(play("c" * 200, "--hands", 3, "--seed", seed + 1)) != story(first)


def test_no_hints_holds_the_odds_back_and_changes_nothing_else(play):
    flags = ("--hands", 4, "--seed", 2, "--stack", 5000)
    hinted, plain = play("c" * 200, *flags), play("c" * 200, *flags, "--no-hints")
    assert story(hinted) == story(plain)
    equities = re.findall(r"Equity +(\S+%)", hinted)
    assert len(equities) == plain.count("Your move>") > 4
    assert re.findall(r"^  (?:Preflop|Flop|Turn|River) .*?(\S+%)", plain, re.M) == equities
    for hand in plain.split("== Hand")[1:]:
        assert "%" not in hand[: hand.rindex("Your move>")]


def test_folding_an_underpair_in_a_three_bet_pot_is_no_mistake(play):
    output = play(["r 16", "f"], "--villains", 5, "--seed", 4, "--no-hints", "--hands", 1)
    assert re.search(r"fold to 14 .* close\n +Villain 4: 3-16%, now 65% top pair\+", output)


def test_a_villains_cards_are_seen_only_at_a_showdown(play):
    output = play("f" * 200, "--hands", 10, "--seed", 3, "--villains", 1)
    for hand in output.split("== Hand")[1:]:
        cards = set(re.findall(r"\b[2-9TJQKA][cdhs]\b", hand))
        board = max(map(len, re.findall(r"^\w+ +(.*?)   pot", hand, re.M)), default=0)
        assert len(cards) == 2 + (board + 1) // 3 + 2 * ("Showdown" in hand)


@pytest.mark.parametrize("ending", [["q"], []])
def test_leaving_calls_off_the_hand_in_play(play, ending):
    output = play(["f", *ending], "--villains", 1, "--seed", 1, "--style", "loose")
    assert "Hand 2 is called off. Its chips go back, your 2 among them." in output
    assert "After 1 hand:" in output
    assert nets(output) == {"You": -1, "Villain 1": 1}


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_at_the_prompt_leaves_with_a_summary():
    process = start(
        *COMMAND, "--villains", 1, "--seed", 1, stdin=subprocess.PIPE, preexec_fn=obey_ctrl_c
    )
    assert any(line.startswith("[f] fold") for line in process.stdout)
    process.send_signal(signal.SIGINT)
    process.wait(timeout=60)
    output = process.stdout.read()
    assert "Traceback" not in finish(process, status=130)[1]
    assert nets(output) == {"You": 0, "Villain 1": 0}


def test_ctrl_c_exports_nothing(command, monkeypatch):
    def interrupt(self, view):
        raise KeyboardInterrupt

    monkeypatch.setattr(EquityOpponent, "act", interrupt)
    status, output, notes = command("play", "--watch", "--json")
    assert (status, output) == (130, "")
    assert "no rows were written" in notes


def test_the_game_ends_when_the_person_is_out_of_chips(play):
    output = play("a" * 500, "--stack", 4, 900, 900, 900, "--seed", 1)
    assert "You are out of chips." in output
    assert "== Hand" not in output[output.index("You are out of chips.") :]
    assert nets(output)["You"] == -4


def test_watching_ends_when_one_seat_has_all_the_chips(play):
    output = play([], "--watch", "--stack", 6, "--hands", "1e6", "--seed", 1)
    assert "has all the chips" in output
    assert sorted(nets(output).values()) == [-6, -6, -6, 18]


def test_json_holds_the_game_that_the_screen_shows(play):
    flags = ("--watch", "--villains", 8, "--seed", 4)
    rows = json.loads(play([], *flags, "--json"))
    assert [(row["seat"], row["hands"]) for row in rows] == [(seat, 20) for seat in range(9)]
    assert {row["player"].capitalize(): row["net"] for row in rows} == nets(play([], *flags))
    assert sum(row["net"] for row in rows) == 0
    assert any(row["net"] for row in rows)


def test_a_played_game_writes_csv(play, tmp_path):
    play("f", "--villains", 2, "--style", "tight", "--hands", 1, "--csv", tmp_path / "game.csv")
    rows = csv.DictReader((tmp_path / "game.csv").read_text().splitlines())
    assert [row["style"] for row in rows] == ["", "tight", "tight"]


@pytest.mark.parametrize("blinds", [["5/10"], [5, 10], ["5-10"], [10]])
def test_blinds_set_the_default_stack(play, blinds):
    output = play([], "--blinds", *blinds)
    assert "blinds 5/10" in output
    assert re.search(r"^You +1,000 +0$", output, re.M)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--villains 9", "from 1 to 8"),
        ("--villains 0", "from 1 to 8"),
        ("--stack 0", "A stack"),
        ("--stack 10 20", "2 stacks for 4 seats"),
        ("--stack 100,200 --villains 1", "one stack or 2"),
        ("--blinds 2/1", "less than the big blind"),
        ("--blinds 0.5/1", "whole number"),
        ("--blinds 1/2/4", "like 5/10"),
        ("--blinds 100,200", "like 5/10"),
        ("--hands 2.7", "number of hands"),
        ("--seed x", "seed"),
        ("--style wild", "tight, balanced or loose"),
        ("--style tight loose --villains 1", "2 styles for 1 opponent"),
        ("--delay 99", "--delay"),
        ("--json", "--watch"),
    ],
)
def test_bad_flags_are_refused(refusal, flags, cause):
    assert cause in refusal("play", *flags.split())


def test_without_the_extra_the_command_says_how_to_install_it(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "pokerkit", None)
    monkeypatch.delitem(sys.modules, "simulator.play.betting", raising=False)
    assert 'pip install ".[play]"' in refusal("play")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs a terminal and the C.UTF-8 locale")
@pytest.mark.parametrize("plain", [False, True])
def test_a_terminal_gets_suits_colour_and_a_stop_between_hands(plain):
    ours, theirs = os.openpty()
    env = {"TERM": "xterm", "LC_ALL": "C" if plain else "C.UTF-8", "NO_COLOR": "1" * plain}
    flags = ("--villains", 1, "--seed", 1, "--delay", 0)
    process = start(*COMMAND, *flags, stdin=theirs, stdout=theirs, env=env)
    os.close(theirs)
    os.write(ours, b"f\nq\n")
    output = b""
    with suppress(OSError):  # how the end of a terminal's output is told
        while chunk := os.read(ours, 4096):
            output += chunk
    os.close(ours)
    finish(process)
    assert b"Enter for the next hand" in output
    assert b"After 1 hand" in output
    assert output.isascii() == plain
    assert bool(re.search(rb"\x1b\[(\d+;)?3\dm", output)) != plain
