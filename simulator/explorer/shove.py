"""The Shove page's answers: its table as the library reads it, and what solving that gives."""

import shlex

from simulator.analysis.table_shoves import shove_frame
from simulator.engine.settings import Progress
from simulator.explorer.requests import Data, FieldError, blaming
from simulator.explorer.spots import bet_sizes
from simulator.files.csv_files import CsvWriter
from simulator.poker.blinds import read_played, read_sizes, read_stacks
from simulator.poker.names import Library
from simulator.poker.ranges import Range
from simulator.poker.shove_table import read_table
from simulator.reports.explorer_shoves import deal_data, solution_data

_last: Data = {}  # one solved table, by its command, so that its CSV comes at once


def shove_answer(kind: str, spot: Data, library: Library, progress: Progress) -> Data:
    errors: dict[str, str] = {}
    options, locks = _options(spot, library, errors)
    if kind == "shove-read":
        positions = read_table(9, players=len(spot["stacks"])).positions
        deal = None if errors else deal_data(read_table(**options))
        return {"errors": errors, "positions": positions, "locked": locks, "deal": deal}
    if errors:
        raise FieldError(errors)
    if kind == "shove-command":
        return {"text": _command(options)}
    if (frame := _last.get(_command(options))) is None:
        frame = shove_frame(read_table(**options), progress)
        _last.clear()
        _last[_command(options)] = frame
    if kind == "shove":
        return solution_data(frame)
    lines: list[str] = []
    CsvWriter(lines.append).write(frame)
    return {"text": "".join(lines)}


def _options(spot: Data, library: Library, errors: dict[str, str]) -> tuple[Data, list[Data]]:
    """The arguments of `read_table`, with ranges written out; and each lock's text and weights."""
    options: Data = {"stacks": spot["stacks"], "locked": {}}

    def add(field: str, **more: object) -> None:
        with blaming(field, errors):
            if not errors:  # the first field that the library refuses gets the blame
                options.update(more)
                read_table(**options)

    blinds = bet_sizes(spot["blinds"].replace("/", " "))
    with blaming("blinds", errors):
        _, big = read_sizes(blinds)
        for seat, stack in enumerate(spot["stacks"]):
            with blaming(f"stacks.{seat}", errors):
                read_stacks([stack], big)
    add("spot", blinds=blinds)
    add("ante", ante=spot["ante"] or 0)
    add("bb_ante", bb_ante=spot["bb_ante"] or 0)
    add("others", others=bet_sizes(spot["others"]), payouts=[1])  # any prize, to read them alone
    add("payouts", payouts=bet_sizes(spot["payouts"]) or None)
    heads, theirs = [head or "0" for head in spot["bounties"]], bet_sizes(spot["other_bounties"])
    if any(spot["bounties"]) or theirs:
        for seat, head in enumerate(heads):
            add(f"bounties.{seat}", bounties=head)
        add("other_bounties", bounties=heads + theirs, progressive=bool(spot["progressive"]))
    if spot["opener"]:
        add("raise", opened=[spot["opener"], spot["raise"], "AA"])
        with blaming("opens", errors):
            hands = read_played(spot["opens"], "opens", library)
            add("opens", opened=[spot["opener"], spot["raise"], str(hands) if hands else "empty"])
    for lock in (locks := list(map(dict, spot["locked"]))):
        with blaming(field := f"locked.{lock['key']}", errors):
            is_painted = lock["text"] is None and any(lock["weights"] or ())
            given = Range.from_weights(lock["weights"]) if is_painted else lock["text"] or "empty"
            hands = read_played(str(given), "is locked", library)
            lock.update(text=str(given), weights=hands.to_numpy().tolist())
            fixed = {tuple(lock["key"].split(" v ")): str(hands) if hands else "empty"}
            add(field, locked=options["locked"] | fixed)
    return options, locks


def _command(options: Data) -> str:
    locks = [f"{':'.join(key).replace(' ', ',')}={text}" for key, text in options["locked"].items()]
    words = ["simulate", "shove", "--players", str(len(options["stacks"]))]
    for name, value in (options | {"locked": locks}).items():
        values = [] if value is True else value if isinstance(value, list) else [value]
        words += [f"--{name.replace('_', '-')}", *values] if value else []
    return shlex.join(words)
