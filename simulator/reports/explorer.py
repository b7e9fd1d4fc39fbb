"""The figures of the explorer's page, as plain data that `explorer/page/protocol.js` describes."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from simulator.display.captions import describe_count
from simulator.display.figures import decimals_for, percent, write_weight
from simulator.display.intervals import interval
from simulator.poker.cards import Card
from simulator.poker.games import Game
from simulator.poker.holdings.rows import holding_rows
from simulator.poker.masks import Masks
from simulator.poker.ranges.algebra import weights_of
from simulator.poker.ranges.combo_sets import every_combo, write_combo
from simulator.poker.ranges.range import Range, combos_in, rules_of
from simulator.poker.ranges.starting_hands import class_names
from simulator.poker.ranges.two_card.classes import game_classes

if TYPE_CHECKING:
    from simulator.analysis.range_study import RangeStudy

_GROUPS = {"rung": "Made hands", "draw": "Draws", "low": "Lows"}
_LONGEST_CURVE = 400  # in Omaha
MOST_CLASSIFIED = 3_000_000  # combos; all of six-card Omaha would take seconds on every edit
_NO_CURVE = "A range of over 10,000 combos has no curve: each would get too few trials."


@cache
def deck_combos(game: Game) -> Masks:
    """The order of the page's arrays. Omaha has none."""
    masks = every_combo(2)[: None if game.hole_cards == 2 else 0]
    return masks.compress(masks % (1 << game.lowest_card) == 0)


@cache
def combo_places(game: Game) -> dict[str, int]:
    return {write_combo(mask): n for n, mask in enumerate(deck_combos(game).tolist())}


@cache
def grid_cells(game: Game) -> list[dict[str, Any]]:
    if game.hole_cards > 2:
        return []
    hands = np.array(class_names(deck_combos(game), game))
    return [{"hand": h, "combos": np.flatnonzero(hands == h).tolist()} for h in game_classes(game)]


def by_combo(hands: Range) -> list[float]:
    return list(weights_of(deck_combos(rules_of(hands)), combos_in(hands)).tolist())


def size_figures(hands: Range) -> dict[str, Any]:
    share = hands.total_weight / math.comb(len((game := rules_of(hands)).deck), game.hole_cards)
    size = f"{_count(hands.total_weight)} {'combo' if hands.total_weight == 1 else 'combos'}"
    return {"size": f"{size}, {percent(share, 1)} of hands", "percent": 100 * share}


def street_figures(reached: Range, kept: Range, board: tuple[Card, ...]) -> dict[str, Any]:
    """Of a range before a street's filter and after it, both without blocked combos."""
    return (_cached_street if len(reached) <= MOST_CLASSIFIED else _street)(reached, kept, board)


def _street(reached: Range, kept: Range, board: tuple[Card, ...]) -> dict[str, Any]:
    game, (masks, weights), total = rules_of(reached), combos_in(reached), reached.total_weight or 1
    made, holdings = np.full(len(deck_combos(game)), -1), []
    places = deck_combos(game).searchsorted(masks[: len(made)])
    has_rows = board and len(masks) <= MOST_CLASSIFIED
    rows, bits = holding_rows(masks, board, game) if has_rows else ([], masks)
    left = weights_of(masks, combos_in(kept)) if rows else weights
    for n, row in enumerate(rows):
        weight = float(weights[own := bits >> n & 1 > 0].sum())
        combos = places[own[: len(places)]]
        if row.kind == "rung":
            made[combos] = n
        holdings.append(
            {"label": row.label, "word": row.word, "group": _GROUPS[row.kind]}
            | {"combos": combos.tolist(), "kept": float(left[own].sum()) / (weight or 1)}
            | {"share": weight / total, "shareText": percent(weight / total, 1)}
            | {"weightText": _count(weight)}
        )
    continues = f"{percent(kept.total_weight / total, 1)} ({_count(kept.total_weight)})"
    arrays = {"reached": by_combo(reached), "kept": by_combo(kept), "made": made.tolist()}
    return arrays | {"continues": continues, "holdings": holdings}


_cached_street = lru_cache(12)(_street)


def _count(weight: float) -> str:
    return write_weight(round(weight, 1) or float(f"{weight:.1g}"))


def write_equity(row: Mapping[Any, Any], most_decimals: int = 1) -> tuple[str, str]:
    """The figure, and its 95% margin if it is sampled."""
    if math.isnan(equity := row["equity"]):
        return "", ""
    if row["exact"]:
        return percent(equity, most_decimals), ""
    decimals = min(most_decimals, decimals_for(row["stderr"], row["trials"], exact=False))
    low, high = interval(equity, row["stderr"], row["trials"])
    margin = math.ceil(max(equity - low, high - equity) * 10 ** (decimals + 2)) / 10**decimals
    return percent(equity, decimals), f"±{margin:.{decimals}f}"


def equity_text(row: Mapping[Any, Any]) -> str:
    return " ".join(write_equity(row)).strip()


def players_figures(study: RangeStudy, game: Game) -> dict[str, Any]:
    players = []
    for seat, row in enumerate(study.players):
        (text, margin), own = write_equity(row, 2), _columns(study, seat)
        nuts = own["nut_share"][0] if len(own["combo"]) else math.nan
        step = 1 if game.hole_cards == 2 else len(own["combo"]) // _LONGEST_CURVE + 1
        curve = {
            "shares": own["probability"].cumsum()[::-step][::-1].round(6).tolist(),
            "equities": own["equity"][::-step][::-1].round(4).tolist(),
            "combos": _places(own, game).tolist(),
        }
        nuts = "" if math.isnan(nuts) else percent(nuts, 1 if row["exact"] else 0)
        players.append(
            {"equity": row["equity"], "text": text, "margin": margin, "nuts": nuts, "curve": curve}
        )
    note = "" if all(player["curve"]["shares"] for player in players) else _NO_CURVE
    return {"method": describe_count(row["trials"], row["seed"]), "players": players, "note": note}


def open_player_figures(study: RangeStudy, seat: int, game: Game) -> dict[str, Any]:
    """The equity of one player's combos, cells and holdings."""
    own, exact = _columns(study, seat), study.players[0]["exact"]
    places, hands = _places(own, game), game_classes(game) if game.hole_cards == 2 else []
    cell = np.array([hands.index(hand) for hand in own["hand"][: len(places)]], np.int64)
    names = ("equity", "stderr", "trials", "probability")
    equity, stderr, trials, held = (np.nan_to_num(own[name][: len(places)]) for name in names)
    terms = held, held * equity, (held * stderr) ** 2, trials
    whole, won, variance, dealt = (np.bincount(cell, term, len(hands)) for term in terms)
    with np.errstate(invalid="ignore"):
        means = won / whole, np.sqrt(variance) / whole, dealt
    by_place = np.full((3, len(deck_combos(game))), np.nan)
    by_place[:, places] = equity, stderr, trials
    rows = study.holdings.get(seat)
    by_holding = [np.zeros(0) if rows is None else rows[name].to_numpy() for name in names[:3]]
    combos, cells, holdings = (_written(each, exact) for each in (by_place, means, by_holding))
    return {
        "combos": [combo["equity"] for combo in combos],
        "comboTexts": [combo["text"] for combo in combos],
        "cells": cells,
        "holdings": [holding["text"] for holding in holdings],
    }


def _written(columns: Any, exact: bool) -> list[dict[str, Any]]:
    found = []
    for equity, stderr, trials in np.transpose(columns).tolist():
        text = equity_text({"equity": equity, "stderr": stderr, "trials": trials, "exact": exact})
        found.append({"equity": round(equity, 6) if text else None, "text": text})
    return found


def _columns(study: RangeStudy, seat: int) -> dict[str, Any]:
    """Of the combos that were dealt, the best first."""
    names = ("combo", "hand", "equity", "stderr", "trials", "probability", "nut_share")
    own = study.combos.get(seat) or dict.fromkeys(names, np.zeros(0))
    return {name: own[name][own["probability"] > 0] for name in names}


def _places(own: dict[str, Any], game: Game) -> Masks:
    places = combo_places(game)
    return np.array([places[combo] for combo in own["combo"]] if places else [], np.int64)
