"""Small histories, written for these tests."""

from simulator import read_histories

STARS = """\
PokerStars Hand #1001:  Hold'em No Limit ($1/$2 USD) - 2024/07/01 20:00:00 CET [2024/07/01 14:00:00 ET]
Table 'Test' 6-max Seat #1 is the button
Seat 1: Ann ($50 in chips)
Seat 2: Bob ($100 in chips)
Seat 3: Cy ($100 in chips)
Bob: posts small blind $1
Cy: posts big blind $2
*** HOLE CARDS ***
Dealt to Ann [As Ks]
Ann: raises $4 to $6
Bob: raises $12 to $18
Cy: folds
Ann: calls $12
*** FLOP *** [2s 7s 9d]
Bob: bets $82 and is all-in
Ann: calls $32 and is all-in
Uncalled bet ($50) returned to Bob
*** TURN *** [2s 7s 9d] [3c]
*** RIVER *** [2s 7s 9d 3c] [4h]
*** SHOW DOWN ***
Bob: shows [Qd Qc] (a pair of Queens)
Ann: shows [As Ks] (high card Ace)
Bob collected $99 from pot
*** SUMMARY ***
Total pot $102 | Rake $3
Board [2s 7s 9d 3c 4h]
Seat 1: Ann (button) showed [As Ks] and lost with high card Ace
Seat 2: Bob (small blind) showed [Qd Qc] and won ($99) with a pair of Queens
Seat 3: Cy (big blind) folded before Flop
"""  # noqa: E501
NETS = {"Ann": -50, "Bob": 49, "Cy": -2}
EQUITY = 536 / 990  # of AsKs against QdQc on 2s7s9d, as the reference cases have it
EVS = {"Ann": 99 * EQUITY - 50, "Bob": 99 * (1 - EQUITY) - 50, "Cy": -2}

WINAMAX = """\
Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (1€/2€) - 2024/07/01 18:00:00 UTC
Table: 'Test' 5-max (real money) Seat #1 is the button
Seat 1: Ann (50€)
Seat 2: Bob (100€)
Seat 3: Cy (100€)
*** ANTE/BLINDS ***
Bob posts small blind 1€
Cy posts big blind 2€
Dealt to Ann [As Ks]
*** PRE-FLOP ***
Ann raises 4€ to 6€
Bob raises 12€ to 18€
Cy folds
Ann calls 12€
*** FLOP *** [2s 7s 9d]
Bob bets 82€ and is all-in
Ann calls 32€ and is all-in
*** TURN *** [2s 7s 9d][3c]
*** RIVER *** [2s 7s 9d 3c][4h]
*** SHOW DOWN ***
Ann shows [As Ks] (High card : Ace)
Bob shows [Qd Qc] (One pair : Queens)
Bob collected 99€ from main pot
Bob collected 50€ from side pot 1
*** SUMMARY ***
Total pot 149€ | Rake 3€
Board: [2s 7s 9d 3c 4h]
Seat 2: Bob (small blind) showed [Qd Qc] and won 149€ with One pair : Queens
"""

WPN = """\
Hand #1001 - Holdem(No Limit) - $1.00/$2.00 - 2024/07/01 18:00:00 UTC
Test 6-max Seat #1 is the button
Seat 1: Ann ($50.00)
Seat 2: Bob ($100.00)
Seat 3: Cy ($100.00)
Seat 4: Di will be allowed to play after the button
Bob posts the small blind $1.00
Cy posts the big blind $2.00
*** HOLE CARDS ***
Dealt to Ann [As Ks]
Ann raises $6.00 to $6.00
Bob raises $17.00 to $18.00
Cy folds
Ann calls $12.00
*** FLOP *** [2s 7s 9d]
Main pot $36.10 | Rake $1.90
Bob bets $82.00 and is all-in
Ann calls $32.00 and is all-in
Uncalled bet ($50.00) returned to Bob
*** TURN *** [2s 7s 9d] [3c]
*** RIVER *** [2s 7s 9d 3c] [4h]
*** SHOW DOWN ***
Ann shows [As Ks] (high card Ace [As Ks 9d 7s 4h])
Bob shows [Qd Qc] (a pair of Queens [Qd Qc 9d 7s 4h])
*** SUMMARY ***
Total pot $99.00 | Rake $2.75 | JP Fee $0.25
Seat 2: Bob (small blind) showed [Qd Qc] and won $99.00 with a pair of Queens [Qd Qc 9d 7s 4h]
"""

PHH = """\
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 100, 50]
actions = [
  'd dh p1 QdQc', 'd dh p2 JsTs', 'd dh p3 AsKs', 'p3 cbr 6', 'p1 cbr 18', 'p2 f', 'p3 cc',
  'd db 2s7s9d', 'p1 cbr 82', 'p3 cc', 'p1 sm QdQc', 'p3 sm AsKs', 'd db 3c', 'd db 4h',
]
players = ['Bob', 'Cy', 'Ann']
finishing_stacks = [152, 98, 0]
"""


def changed(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


GG = changed(
    STARS,
    STARS.partition("\n")[0],
    "Poker Hand #RC1001: Hold'em No Limit ($1/$2) - 2024/07/01 18:00:00",
    "Rake $3",
    "Rake $2 | Jackpot $0.5 | Bingo $0 | Fortune $0 | Tax $0.5",
    "Dealt to Ann [As Ks]",
    "Dealt to Ann [As Ks]\nDealt to Bob \nDealt to Cy ",
)


def read(folder, text):
    path = folder / "hands"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_histories(path)


def by_player(frame, column):
    assert frame["error"].dropna().tolist() == []
    return dict(zip(frame["player"], frame[column], strict=True))


SIDE_POT = changed(
    STARS,
    *("Cy: folds", "Cy: calls $16", "Bob ($100", "Bob ($120", "bets $82", "bets $102"),
    "Uncalled bet ($50)",
    "Uncalled bet ($20)",
    *("Ann: calls $32", "Cy: calls $82 and is all-in\nAnn: calls $32"),
    *("Bob collected $99", "Cy: shows [Jh Th]\nBob collected $245"),
    *("Total pot $102 | Rake $3", "Total pot $250 | Rake $5", "won ($99)", "won ($245)"),
)
