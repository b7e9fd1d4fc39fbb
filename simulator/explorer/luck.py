"""The Luck page's answers. An upload's files go once they are read, and its rows stay in memory."""

import json
import re
import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from simulator.display.luck import hands_of, write_money
from simulator.engine.settings import Progress
from simulator.explorer.requests import Data, FieldError
from simulator.files.archives import find_files
from simulator.histories.frames import filter_hands, frames_of, read_histories
from simulator.histories.period import read_period
from simulator.histories.rows import Reading
from simulator.histories.summary import review_all_ins
from simulator.poker.errors import InputError, counted, listed
from simulator.reports.explorer_studies import report_data
from simulator.reports.luck import PlayedHands, luck_report, omissions
from simulator.reports.review import review_report

_MOST_KEPT, _MOST_POINTS, _CHUNK = 4, 1000, 2**20
_COLUMNS = {"site": "site", "game": "game", "stakes": "big_blind", "position": "position"}
_kept: dict[str, tuple[pd.DataFrame, list[str]]] = {}  # good rows, and notes on the rest


def read_upload(upload: "TemporaryDirectory[str]", progress: Progress) -> Data:
    """The files are stored by number, and get their names back in messages."""

    def named(text: str) -> str:
        return re.sub(re.escape(folder) + r".(\d+)", lambda found: files[int(found[1])][0], text)

    with upload as folder, Path(folder, "upload").open("rb") as sent:
        files, replaced = json.loads(sent.readline())
        paths = [Path(folder, str(n)) for n in range(len(files))]
        for path, (_, size) in zip(paths, files, strict=True):
            with path.open("wb") as file:
                file.writelines(sent.read(min(size - at, _CHUNK)) for at in range(0, size, _CHUNK))
        try:
            rows = list(frames_of((reading := Reading(find_files(paths), True)).rows(progress)))
            heroes = {name for frame in rows for name in frame["player"].dropna()}
            hands = (
                pd.concat(rows) if len(heroes) == 1 else read_histories(paths, progress=progress)
            )
        except InputError as error:
            raise InputError(named(str(error))) from None
    (failed := PlayedHands()).add(hands[hands["error"].notna()])
    reading.without_player = reading.without_player if heroes else 0
    notes = [parts[0].text for parts in omissions(failed, reading, None)]
    if skipped := reading.skipped:
        notes.append(f"No hands found in {counted(len(skipped), 'file')}.\n  {listed(skipped)}")
    _kept.pop(replaced, None)
    _kept[key := secrets.token_hex(8)] = hands[hands["error"].isna()], list(map(named, notes))
    if len(_kept) > _MOST_KEPT:
        del _kept[next(iter(_kept))]
    return {"key": key}


def luck_view(body: Data) -> Data:
    if not (kept := _kept.get(body["key"])):
        raise FieldError({"key": "These hands are no longer in memory: choose their files again."})
    (hands, notes), asked, menus = kept, body["filters"], {}

    def choose(name: str, column: pd.Series, *, has_all: bool = True) -> str | None:
        """The commonest come first, after "", which stands for all."""
        options = [*([""] if has_all else []), *map(str, column.value_counts().index)]
        chosen = asked[name] if asked[name] in options else next(iter(options), "")
        menus[name] = {"options": options, "chosen": chosen}
        return chosen or None

    if len(hands):
        names = hands["player"][hands["hero"]] if hands["hero"].any() else hands["player"]
        hands = hands_of(hands, choose("player", names, has_all=bool(hands["hero"].any())))
        hands = filter_hands(hands, **{n: choose(n, hands[c]) for n, c in _COLUMNS.items()})
    if period := read_period(asked["since"] or None, asked["until"] or None):
        if undated := hands["time"].isna().sum():
            notes = [*notes, f"Left out: {counted(undated, 'hand')} with no date."]
        hands = hands[hands["time"].dt.floor("D").between(*map(pd.Timestamp, period[:2]))]
    hands = hands[hands["currency"] == choose("currency", hands["currency"], has_all=False)]
    return {"menus": menus, "omitted": notes, "found": _found(hands) if len(hands) else None}


def _found(hands: pd.DataFrame) -> Data:
    """`hands` are one player's, in one currency."""
    (played := PlayedHands()).add(hands)
    all_ins = review_all_ins(hands.assign(hero=True)).drop(columns="time").fillna({"position": ""})
    at_risk = all_ins["pot"] * all_ins["equity_needed"] / (1 - all_ins["equity_needed"])
    price = {"bet": at_risk, "before": all_ins["pot"] - at_risk}  # as the Hand page takes it
    return {
        "luck": report_data(luck_report(played), {}),
        "review": report_data(review_report(all_ins), {}),
        "allIns": json.loads(all_ins.assign(**price).to_json(orient="records")),
        "lines": _lines(hands.sort_values("time", kind="stable"), hands["currency"].iloc[0]),
    }


def _lines(hands: pd.DataFrame, currency: str) -> list[Data]:
    net, showdown = hands["net"], hands["showdown"]
    amounts = {"Won": net, "All-in EV": hands["ev"]}
    amounts |= {"At showdown": net.where(showdown, 0), "Without showdown": net.mask(showdown, 0)}
    shown = np.linspace(0, len(hands), min(len(hands), _MOST_POINTS) + 1).round().astype(int)
    points = {n: np.c_[shown, np.append(0, each.cumsum())[shown]] for n, each in amounts.items()}
    return [
        {"label": label, "total": write_money(line[-1, 1], currency), "points": line.tolist()}
        for label, line in points.items()
    ]
