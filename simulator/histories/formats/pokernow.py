"""PokerNow: a CSV log, newest line first, which is put into the words of the shared grammar."""

import csv
import re
from collections.abc import Iterable, Iterator

from simulator.histories.formats.lines import read_body
from simulator.histories.formats.times import read_time
from simulator.histories.formats.titles import game_named, read_header
from simulator.histories.record import CHIPS, FileError, HandError, Record, money
from simulator.poker.errors import quote

MARK = r'\A\s*"?entry"?,"?at"?,"?order\b'
_HEADER = re.compile(r"(\S+)Z (\S*) -- starting hand #(\d+) +(?:\(id: (\w+)\))? *\(?(.+?)\)? \(dea")
_NAME = r'"(.+? @ [\w-]+)"'
_SEAT = re.compile(rf"#(\d+) {_NAME} \(([\d.]+)\)")
_ACTION = re.compile(rf"{_NAME} (.*?\d.*?|folds|checks|shows.*)(?: and go all in)?")
_BLIND = re.compile(r"big blind (?:of|was changed from \S+ to) (\d+(?:\.\d+)?)\.?$")  # in full
_CARD = re.compile(r"(?:10|[2-9JQKA])[♠♥♦♣]")
_WORDS = {
    r"(folds|checks|(?:bets|raises to) [\d.]+)": r"\1",
    r"calls ([\d.]+)": r"raises to \1",  # the street's total
    r"posts an? (?:missed )?(ante|small blind|big blind|straddle) of ([\d.]+)": r"posts \1 \2",
    r"posts a missing small blind of ([\d.]+)": r"posts missed blind \1",
    r"shows a (.+)\.": r"shows [\1]",
    r"(collected [\d.]+ from pot)\b.*": r"\1",
}


def hands(text: str, more: Iterable[str] = ()) -> Iterator[tuple[str, int]]:
    """Each hand in order of play, with its time, the hero's id and the big blind; and its line."""
    rows, blind = csv.reader((text + "".join(more)).splitlines()), "0"
    try:
        filled = [(r, rows.line_num) for r in rows if "".join(r).strip() and r[0] != "entry"]
        log = sorted({(int(row[2]), row[0], row[1]): line for row, line in filled}.items())
    except (csv.Error, ValueError, IndexError):
        raise FileError("a row lacks its entry, time or order. Download the log again") from None
    found: list[tuple[str, int, list[str]]] = []
    for (_, entry, time), line in log:
        if entry.startswith("-- starting hand") or (not found and entry.startswith("-- ending")):
            found.append((time, line, []))
        blind = "".join(_BLIND.findall(entry)) or blind
        if found:
            found[-1][2].append(re.sub("^-- ending hand", f"-- ending at {blind}", entry.strip()))
    heroes = ",".join({hero for *_, entries in found if (hero := _proven_hero(entries))})
    return ((f"{time} {heroes} " + "\n".join(entries), line) for time, line, entries in found)


def _proven_hero(entries: list[str]) -> str | None:
    """`Your hand` names nobody. It is whoever shows it, or the only one who shows no other."""
    text = "\n".join(entries)
    own = set(_CARD.findall("".join(re.findall("(?m)^Your hand is (.*)", text))))
    players = {name for _, name, _ in _SEAT.findall(text)}
    for name, shown in re.findall(rf"(?m)^{_NAME} shows a (.*)", text):
        players = {name} if own & set(_CARD.findall(shown)) else players - {name}
    return players.pop().rpartition(" @ ")[2] if own and len(players) == 1 else None


def read(hand: Record, text: str) -> None:
    time, heroes, number, code, title = read_header(_HEADER, text).groups()
    hand.hand_id, hand.has_unique_id, hand.time = code or number, False, read_time(time[:19])
    hand.game = game_named(re.sub("Texas | Hi$| \\(8 or Better\\)?", "", title))
    hand.currency, hand.states_totals = CHIPS, False
    if not (blind := re.search(r"\n-- ending at (\S+)", text)):
        raise HandError("Cut off: the log stops before the hand ends.")
    seats = _SEAT.findall("".join(re.findall("\nPlayer stacks: .*", text)))
    short = [name.rpartition(" @ ")[0] for _, name, _ in seats]
    names = {n: s if short.count(s) == 1 else n for (_, n, _), s in zip(seats, short, strict=True)}
    body = [f"Seat {seat}: {names[name]} ({stack})" for seat, name, stack in seats] + ["***"]
    if own := re.search("\nYour hand is (.*)", text):
        hero = [names[name] for name in names if name.rpartition(" @ ")[2] in heroes.split(",")]
        if len(hero) != 1:
            raise HandError("No hero: no cards shown in the log tell whose 'Your hand' is.")
        body.append(f"Dealt to {hero[0]} [{own[1]}]")
    body += [_translate(entry, names) for entry in text.split("\n")[1:]]
    hand.big_blind = money(blind[1])
    read_body(hand, "\n".join(["", *body, "*** SUMMARY ***", "Total pot 0"]))
    hand.pot = None


def _translate(entry: str, names: dict[str, str]) -> str:
    if found := re.fullmatch(r"(Flop|Turn|River)( \(second \w+\))?: *(.*?) ?(\[.*\])", entry):
        return f"*** {'SECOND ' if found[2] else ''}{found[1].upper()} *** [{found[3]}] {found[4]}"
    if found := re.fullmatch(rf"Uncalled bet of ([\d.]+) returned to {_NAME}", entry):
        return f"Uncalled bet ({found[1]}) returned to {names.get(found[2])}"
    if not (found := _ACTION.fullmatch(entry)):
        return ""
    for pattern, words in _WORDS.items():
        if found[1] in names and (said := re.fullmatch(pattern, found[2])):
            return f"{names[found[1]]} {said.expand(words)}"  # 'all in' is also said of who covers
    raise HandError(f"Unreadable: {quote(entry, 80)} is not a known action.")
