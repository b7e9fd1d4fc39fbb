"""Requests as the page makes them, through JSON."""

import json

from simulator.explorer.answers import answer
from simulator.explorer.session import Session, start_spot


def spot_of(*players, game="holdem", board="Ks9h4h", **fields):
    """A player is text, or painted weights, or either with a dict of filters."""
    seats = []
    for player in players:
        hands, filters = player if isinstance(player, tuple) else (player, {})
        text, weights = (hands, None) if isinstance(hands, str) else (None, hands)
        filters = {"flop": "", "turn": "", "river": ""} | filters
        seats.append({"text": text, "weights": weights, "filters": filters})
    blank = dict.fromkeys(["dead", "pot", "bet", "continues", "notes"], "")
    return {"game": game, "players": seats, "board": board, **blank, **fields}


def ask(kind, spot=None, session=None, progress=lambda *_: None, **body):
    if spot:
        body = {"spot": spot, "street": 3, "player": 0, "quick": False} | body
    found = answer(kind, body, session or Session(start_spot("AA")), progress)
    return json.loads(json.dumps(found, allow_nan=False))


def holdings(spot, figure, street="3", player=0):
    rows = ask("read", spot)["players"][player]["streets"][street]["holdings"]
    return {row["word"]: row[figure] for row in rows if row[figure]}
