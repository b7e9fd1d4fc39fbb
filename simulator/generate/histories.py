"""Made-up hand histories in each site's format.

python -m simulator.generate.histories FILE [--hands N] [--site SITE] [--seed N]
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from simulator.generate.made_up_hands import (
    BIG_BLIND,
    BOARD_SIZES,
    HERO,
    Action,
    MadeUpHand,
    made_up_hands,
)
from simulator.poker.cards import write_cards

SITES = ("PokerStars", "GGPoker", "Winamax", "WPN", "OHH")
_TITLES = {"holdem": "Hold'em", "omaha": "Omaha", "omaha8": "Omaha Hi/Lo"}
_STREETS = {0: "Preflop", 3: "Flop", 4: "Turn", 5: "River"}
_POSTS = {"ante": "Post Ante", "small blind": "Post SB", "big blind": "Post BB"}
_HEADERS = {
    "PokerStars": "PokerStars Hand #{0}:  {1} No Limit ($0.25/$0.50 USD) - {2} UTC",
    "GGPoker": "Poker Hand #HD{0}: {1} No Limit ($0.25/$0.5) - {2}",
    "Winamax": "Winamax Poker - CashGame - HandId: #{0} - {1} no limit (0.25€/0.50€) - {2} UTC",
    "WPN": "Hand #{0} - {1}(No Limit) - $0.25/$0.50 - {2} UTC",
}


def history(hand: MadeUpHand, site: str) -> str:
    return (_as_json(hand) if site == "OHH" else "\n".join(_lines(hand, site))) + "\n\n\n"


def _money(cents: int, site: str) -> str:
    return f"{cents / 100:.2f}€" if site == "Winamax" else f"${cents / 100:,.2f}"


def _lines(hand: MadeUpHand, site: str) -> Iterator[str]:
    like_stars, (top, uncalled) = site in ("PokerStars", "GGPoker"), hand.uncalled
    colon, in_chips = (":", " in chips") if like_stars else ("", "")
    won = hand.won.copy()
    yield _HEADERS[site].format(hand.number, _TITLES[hand.game], f"{hand.time:%Y/%m/%d %H:%M:%S}")
    yield f"Table 'Made up' 6-max Seat #{len(hand.stacks)} is the button"
    for seat, (player, stack) in enumerate(hand.stacks.items(), 1):
        yield f"Seat {seat}: {player} ({_money(stack, site)}{in_chips})"
    yield from (f"{a.player}{colon} {_words(a, site)}" for a in hand.actions if a.verb in _POSTS)
    yield "*** PRE-FLOP ***" if site == "Winamax" else "*** HOLE CARDS ***"
    yield f"Dealt to {HERO} [{write_cards(hand.cards[HERO], ' ')}]"
    for size in BOARD_SIZES:
        if 0 < size <= len(hand.board):
            board = hand.board[:size]
            parts = [board] if size == 3 else [board[:-1], board[-1:]]
            cards = " ".join(f"[{write_cards(part, ' ')}]" for part in parts)
            yield f"*** {_STREETS[size].upper()} *** {cards}"
        for action in hand.actions:
            if action.street == size and action.verb not in _POSTS:
                yield f"{action.player}{colon} {_words(action, site)}"
    if site == "Winamax":
        won[top] += uncalled
    elif uncalled:
        yield f"Uncalled bet ({_money(uncalled, site)}) returned to {top}"
    if len(hand.live) > 1:
        for player in hand.live:
            yield f"{player}{colon} shows [{write_cards(hand.cards[player], ' ')}]"
    yield from (f"{p} collected {_money(cents, site)} from pot" for p, cents in (+won).items())
    yield "*** SUMMARY ***"
    pot = won.total() + (hand.rake if like_stars else 0)
    yield f"Total pot {_money(pot, site)} | Rake {_money(hand.rake, site)}"
    for seat, player in enumerate(hand.stacks, 1):
        end = "mucked" if player in hand.live else "folded"
        yield f"Seat {seat}: {player} {f'won {_money(won[player], site)}' if won[player] else end}"


def _words(action: Action, site: str) -> str:
    words = f"posts {action.verb}" if action.verb in _POSTS else action.verb
    if action.verb == "raises":
        first = action.added if site == "WPN" else action.to - action.over
        words += f" {_money(first, site)} to {_money(action.to, site)}"
    elif action.added:
        words += f" {_money(action.added, site)}"
    return f"{words} and is all-in" if action.all_in else words


def _as_json(hand: MadeUpHand) -> str:
    ids = {player: seat for seat, player in enumerate(hand.stacks)}

    def cards_of(player: str, action: str) -> dict[str, object]:
        cards = [*map(str, hand.cards[player])]
        return {"player_id": ids[player], "action": action, "cards": cards}

    def played(size: int) -> list[dict[str, object]]:
        dealt = [] if size else [cards_of(HERO, "Dealt Cards")]
        return dealt + [
            {
                "player_id": ids[action.player],
                "action": _POSTS.get(action.verb, action.verb[:-1].title()),
                "amount": action.added / 100,
                "is_allin": action.all_in,
            }
            for action in hand.actions
            if action.street == size
        ]

    rounds = [
        {
            "street": _STREETS[size],
            "cards": [*map(str, hand.board[last:size])],
            "actions": played(size),
        }
        for last, size in zip((0, *BOARD_SIZES), BOARD_SIZES, strict=False)
        if size <= len(hand.board)
    ]
    if len(hand.live) > 1:
        shown = [cards_of(player, "Shows Cards") for player in hand.live]
        rounds.append({"street": "Showdown", "actions": shown})
    wins = [{"player_id": ids[p], "win_amount": cents / 100} for p, cents in (+hand.won).items()]
    fields = {
        "site_name": "Made up",
        "game_number": str(hand.number),
        "start_date_utc": f"{hand.time.isoformat()}Z",
        "game_type": {"holdem": "Holdem", "omaha": "Omaha", "omaha8": "OmahaHiLo"}[hand.game],
        "currency": "USD",
        "big_blind_amount": BIG_BLIND / 100,
        "hero_player_id": ids[HERO],
        "players": [
            {"id": ids[p], "name": p, "starting_stack": s / 100} for p, s in hand.stacks.items()
        ],
        "rounds": rounds,
        "pots": [{"amount": hand.paid.total() / 100, "rake": hand.rake / 100, "player_wins": wins}],
    }
    return json.dumps({"ohh": fields}, ensure_ascii=False)


def main() -> None:
    parser = argparse.ArgumentParser("python -m simulator.generate.histories")
    parser.add_argument("file", type=Path, help="a new file for the hands")
    parser.add_argument("--hands", type=int, default=5000)
    parser.add_argument("--site", choices=SITES, default=SITES[0])
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    try:
        with given.file.open("x", encoding="utf-8") as file:
            file.writelines(history(h, given.site) for h in made_up_hands(given.hands, given.seed))
    except OSError as error:
        parser.error(f"cannot write {given.file}: {error.strerror}")


if __name__ == "__main__":
    main()
