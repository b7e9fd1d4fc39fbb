"""Open Hand History: a JSON object for each hand. A raise's amount is the chips that it adds."""

import json
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from simulator.histories.formats.titles import game_named
from simulator.histories.record import (
    CHIPS,
    PLAY_MONEY,
    ZERO,
    HandError,
    Move,
    Record,
    cards_of,
    credit,
    money,
    tidy,
)
from simulator.poker.errors import quote
from simulator.poker.games import find_game

START = r'\{\s{0,100}"ohh"\s{0,100}:'
_DECODER = json.JSONDecoder(parse_float=Decimal)
_MOVES = {
    **dict.fromkeys(["post sb", "post bb", "post extra blind", "straddle"], Move.BLIND),
    **dict.fromkeys(["check", "bet", "raise", "call"], Move.ADD),
    "post ante": Move.ANTE,
    "post dead": Move.DEAD,
    "fold": Move.FOLD,
}
_NO_MOVES = {"dealt cards", "shows cards", "mucks cards", "added chips", "sits down", "stands up"}
_NO_MOVES |= {"payout"}  # not in the specification, but in one of its examples
_NOT_MONEY = {"CHIPS": CHIPS, "XPM": PLAY_MONEY, "PPC": PLAY_MONEY}
_GAME_BY_HAND_SIZE = {"omaha": {5: "omaha5", 6: "omaha6"}, "omaha8": {5: "bigo", 6: "omaha6hilo"}}


def read(hand: Record, text: str) -> None:
    try:
        given = _DECODER.raw_decode(text)[0]["ohh"]
    except (ValueError, ArithmeticError, RecursionError):
        raise HandError("Cut off: the hand is not whole JSON.") from None
    try:
        _read(hand, given)
    except KeyError as missing:
        raise HandError(f"Unreadable: {quote(missing.args[0])} is missing.") from None
    except (TypeError, ValueError, AttributeError, ArithmeticError):
        raise HandError("Unreadable: a field holds the wrong kind of value.") from None


def _read(hand: Record, given: dict[str, Any]) -> None:
    hand.site, hand.hand_id = (
        _text(given.get("site_name") or hand.site),
        _text(given["game_number"]),
    )
    time = datetime.fromisoformat(given["start_date_utc"])
    hand.time = time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
    hand.game = game_named(given["game_type"])
    hand.big_blind = _amount(given.get("big_blind_amount") or 0)
    hand.cap = _amount((given.get("bet_limit") or {}).get("bet_cap") or 0) or None
    is_tournament = given.get("tournament", bool(given.get("tournament_info")))
    currency = CHIPS if is_tournament else _text(given["currency"]).upper()
    hand.currency = _NOT_MONEY.get(currency.upper(), currency)
    names = {player["id"]: _text(player["name"]) for player in given["players"]}
    for player in given["players"]:
        hand.seat(names[player["id"]], _amount(player["starting_stack"]))
    hand.hero = names.get(given.get("hero_player_id"))
    for street in given["rounds"]:
        _read_round(hand, street, names)
    _read_pots(hand, given["pots"], names)
    size = max(map(len, hand.cards.values()), default=find_game(hand.game).hole_cards)
    hand.game = _GAME_BY_HAND_SIZE.get(hand.game, {}).get(size, hand.game)


def _read_round(hand: Record, street: dict[str, Any], names: dict[Any, str]) -> None:
    title = street["street"].lower()
    if title != "showdown" and (cards := cards_of("".join(street.get("cards") or ""))):
        if len(hand.board) == 5:
            hand.deal_again(hand.runs + 1, cards)
            if title == "river":
                hand.runs += 1
        else:
            hand.deal(hand.board + cards)
    for action in street["actions"]:
        name, amount = action["action"].lower(), _amount(action.get("amount") or 0)
        if name in ("add to pot", "added to pot"):
            hand.added += amount
        elif move := _MOVES.get(name):
            hand.act(names[action["player_id"]], move, amount, action.get("is_allin") is True)
            if name == "post bb" and not hand.big_blind:
                hand.big_blind = amount
        elif name not in _NO_MOVES:
            raise HandError(f"Unreadable: {quote(action['action'])} is not a known action.")
        if known := [card for card in action.get("cards") or () if card.lower() not in "??xx"]:
            hand.show(names[action["player_id"]], cards_of("".join(known)))


def _read_pots(hand: Record, pots: list[dict[str, Any]], names: dict[Any, str]) -> None:
    hand.pot = sum((_amount(pot["amount"]) for pot in pots), ZERO)
    for pot in pots:
        hand.rake += _amount(pot.get("rake") or 0) + _amount(pot.get("jackpot") or 0)
        for win in pot["player_wins"]:
            if win.get("cashout_amount"):
                raise HandError("Unreadable: this format does not say how a cash-out was settled.")
            credit(hand.won, names[win["player_id"]], _amount(win["win_amount"]))
            credit(hand.bonuses, names[win["player_id"]], _amount(win.get("bonus_amount") or 0))


def _amount(value: Any) -> Decimal:
    if isinstance(value, str):
        return money(value)
    if isinstance(value, bool) or not 0 <= value < 10**15:
        raise ValueError
    return tidy(Decimal(value))


def _text(value: Any) -> str:
    if not isinstance(value, str | int):
        raise TypeError
    return str(value).encode(errors="replace").decode()
