"""The one function behind the explorer's server and its widget. See `page/protocol.js`."""

from importlib import import_module

from simulator.analysis.ticks import Ticks
from simulator.analysis.warming import warm_up
from simulator.engine.settings import Progress
from simulator.explorer.requests import Data, FieldError, blaming, check_request
from simulator.explorer.saved import save_range
from simulator.explorer.session import Session, start_spot
from simulator.explorer.spots import STREET_NAMES, Reading, playable
from simulator.files.archives import MOST_UNPACKED
from simulator.files.csv_files import CsvWriter
from simulator.poker.cards import CARDS, write_cards
from simulator.poker.deck import Deck
from simulator.poker.errors import InputError, listed, option_spelling, quote
from simulator.poker.games import GAMES, HOLDEM, Game
from simulator.poker.holdings.rows import shown_rows
from simulator.poker.names import as_typed, matching
from simulator.poker.ranges.built_in import built_in_menu
from simulator.reports import explorer as figures


def answer(kind: str, body: Data, session: Session, progress: Progress) -> Data:
    """Plain data, or `{"errors": ...}` by field. `progress` may raise, to cancel."""
    spelling = option_spelling.set(lambda name, *values: f"the {name} {listed(values)}")
    try:
        check_request(kind, body)
        if kind == "setup":
            return _setup(body["game"], session)
        if kind == "warm":
            warm_up(playable(body["game"]).name, progress=progress)
            import_module("simulator.explorer.studies")
            return {}
        if kind.startswith("shove"):
            from simulator.explorer.shove import shove_answer

            return shove_answer(kind, body["spot"], session.names(), progress)
        if kind.startswith("luck"):
            from simulator.explorer.luck import luck_view, read_upload

            return luck_view(body) if kind == "luck" else read_upload(body["upload"], progress)
        reading = Reading(body["spot"], session.names())
        if kind == "save":
            return _save(reading, body, session)
        if quick_answer := {"read": _read, "tick": _tick, "deal": _deal}.get(kind):
            return quick_answer(reading, body)
        return _counted(kind, reading, body, progress)
    except InputError as error:
        return {"errors": error.errors if isinstance(error, FieldError) else {"spot": str(error)}}
    finally:
        option_spelling.reset(spelling)


def _setup(name: str | None, session: Session) -> Data:
    start, game = session.start, playable(name or session.start["game"])
    return {
        "games": [{"name": each.name, "title": each.title} for each in GAMES if each.board_cards],
        "holeCards": game.hole_cards,
        "deck": [str(CARDS[card]) for card in reversed(game.deck)],
        "combos": list(figures.combo_places(game)),
        "cells": figures.grid_cells(game),
        "ranges": _menu(game, session),
        "upload": {"bytes": MOST_UNPACKED, "text": f"{MOST_UNPACKED / 1e9:g} GB"},
        "start": start if game.name == start["game"] else start_spot(game=game.name),
    }


def _menu(game: Game, session: Session) -> list[Data]:
    names, given = session.names(), session.library or ()
    items = [{"name": n, "label": n, "group": "Library" if n in given else "Saved"} for n in names]
    if game == HOLDEM:
        items += [item for item in built_in_menu() if not matching(item["name"], names)]
    return [
        {"text": f"@{as_typed(item.pop('name'))}", **item, "isSaved": item["group"] == "Saved"}
        for item in items
    ]


def _read(reading: Reading, _: Data) -> Data:
    cards = {name: list(map(str, getattr(reading, name))) for name in ("board", "dead", "used")}
    seats = range(len(reading.data["players"]))
    players = [_player(reading, n) if n in reading.seats else None for n in seats]
    return {"errors": reading.errors, **cards, "players": players}


def _player(reading: Reading, n: int) -> Data:
    seat, streets = reading.seats[n], {}
    for street, kept in seat.kept.items():
        gone, board = reading.gone(n, street), reading.board[:street]
        shown = figures.street_figures(seat.before(street).without(gone), kept.without(gone), board)
        is_read = street and f"players.{n}.{STREET_NAMES[street]}" not in seat.errors
        ticked = (
            _ticks(reading, n, street).share if is_read and shown["holdings"] else lambda _: 0.0
        )
        rows = [row | {"ticked": ticked(row["word"])} for row in shown["holdings"]]
        streets[str(street)] = shown | {"holdings": rows}
    labels = {f"@{item['name']}": item["label"] for item in built_in_menu()}
    labels |= {f"@{as_typed(name)}": name for name in reading.library}
    notes = [note for hands in seat.kept.values() for note in hands.notes]
    if "3" in streets and not streets["3"]["holdings"]:
        notes.append(f"Holdings are listed for up to {figures.MOST_CLASSIFIED:,} combos.")
    return {
        "name": reading.name(n),
        "text": seat.text,
        "filters": seat.filters,
        "label": labels.get(seat.text, ""),
        "cards": list(map(str, seat.cards)),
        "weights": figures.by_combo(seat.kept[0]),
        **figures.size_figures(seat.kept[0]),
        "notes": list(dict.fromkeys(notes)),
        "streets": streets,
    }


def _ticks(reading: Reading, n: int, street: int) -> Ticks:
    seat, board = reading.seats[n], reading.board[:street]
    hands = seat.before(street).without(reading.gone(n, street))
    return Ticks(seat.filters[STREET_NAMES[street]], hands, board, reading.library)


def _tick(reading: Reading, body: Data) -> Data:
    n, street, word = body["player"], body["street"], body["word"]
    if n not in reading.seats:
        raise FieldError(reading.errors)
    reading.check_dealt(street or 3)
    if not street or word not in (row.word for row in shown_rows(reading.game, street)):
        raise InputError(f"This street has no holding {quote(word)} to tick.")
    with blaming(f"players.{n}.{STREET_NAMES[street]}"):
        return {"filter": _ticks(reading, n, street).with_tick(word, body["share"])}


def _deal(reading: Reading, body: Data) -> Data:
    if "board" in reading.errors:
        raise FieldError({"board": reading.errors["board"]})
    deck = Deck(game=reading.game.name)
    left = [card for card in deck.draw(len(deck)) if card not in reading.used]
    return {"board": write_cards([*reading.board, *left][: max(body["cards"], len(reading.board))])}


def _save(reading: Reading, body: Data, session: Session) -> Data:
    """The hands before the flop are written out, so that no other name can change them."""
    with blaming("name"):
        if not (seat := reading.seats.get(body["player"])) or not seat.kept[0]:
            raise InputError("There is no range to save: mend it first.")
        if session.saved_path is None:
            raise InputError("This explorer has no file for saved ranges.")
        if matching(name := body["name"].strip().removeprefix("@"), session.library or ()):
            raise InputError(f"Your library has a range {quote(name)}: choose another name.")
        text = save_range(session.saved_path, name, str(seat.kept[0]), body["replace"])
    return {"ranges": _menu(reading.game, session), "text": text, "path": str(session.saved_path)}


def _counted(kind: str, reading: Reading, body: Data, progress: Progress) -> Data:
    """The answers that need pandas and the kernels."""
    from simulator.explorer.studies import Study

    name = "equity" if kind == "equity" else body["table" if kind == "csv" else "study"]
    quick = body["quick"] and kind in ("equity", "study")
    study = Study(name, reading, body["street"], body["player"], quick)
    if kind == "csv":
        lines: list[str] = []
        CsvWriter(lines.append).write(study.rows(progress))
        return {"name": f"{name}.csv", "csv": "".join(lines)}
    if kind == "study":
        return study.panel(progress)
    return study.equities() if kind == "equity" else study.code()
