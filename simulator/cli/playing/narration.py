"""The game as lines of text. A turn at a full table fits 80 columns by 24 rows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from rich.text import Text

from simulator.cli.playing.hints import (
    CAVEAT,
    by_threat,
    describe_read,
    hint_rows,
    range_columns,
    review_row,
)
from simulator.display.figures import percent
from simulator.play.odds import Odds
from simulator.play.view import STREETS, Action, View, board_after, shown_hands, this_street
from simulator.poker.cards import RANKS, SUITS, Card
from simulator.poker.errors import listed
from simulator.poker.players import seat_name
from simulator.poker.showdowns import evaluate

_Rows: TypeAlias = Sequence[Sequence[str | Text]]

_WIDTH = 79
_REVIEW_ROWS = 18  # for the decisions and their ranges
_STYLE_COLUMN = 2
_SYMBOLS = "♣♦♥♠"
_RED = (SUITS.index("d"), SUITS.index("h"))
_PHRASES = {  # a verb, and what follows it
    "small blind": ("post", " the small blind, {:,}"),
    "big blind": ("post", " the big blind, {:,}"),
    "fold": ("fold", ""),
    "check": ("check", ""),
    "call": ("call", " {:,}"),
    "bet": ("bet", " {:,}"),
    "raise": ("raise", " to {:,}"),
    "return": ("take", " back {:,} uncalled"),
}
_STYLES = {"fold": "dim", "return": "dim", "bet": "yellow", "raise": "yellow"}
_POSITIONS = {"small blind": "SB", "big blind": "BB"}
_LAST = {"check": "checked", "call": "called", "bet": "bet", "raise": "raised"}


@dataclass(frozen=True)
class Narrator:
    """`styles` has each opponent's style, and `None` for the person's own seat."""

    styles: Sequence[str | None]
    symbols: bool  # whether suits are drawn, not spelt

    def name(self, seat: int) -> str:
        return seat_name(seat).capitalize() if self.styles[seat] else "You"

    def cards(self, cards: Iterable[Card]) -> Text:
        suits = _SYMBOLS if self.symbols else SUITS
        return Text(" ").join(
            Text(RANKS[card.rank] + suits[card.suit], "bold red" if card.suit in _RED else "bold")
            for card in cards
        )

    def opening(self, number: int, views: Sequence[View]) -> list[Text]:
        """A hand's heading, and the cards of the seats that may be seen."""
        button = views[0].button
        title = f"== Hand {number:,}: {self._does(button, 'have', 'has')} the button "
        rows: _Rows = [
            [self._does(view.seat, "hold"), self.cards(view.cards)] for view in views if view.cards
        ]
        return [Text(), Text(title.ljust(_WIDTH, "="), "bold cyan"), *_columns(rows, "<<", gap=1)]

    def event(self, view: View, index: int) -> list[Text]:
        """The lines for one of the view's events. A showdown and its pots are told once each."""
        event, earlier = view.events[index], view.events[:index]
        if event.seat is None:  # told before anybody acts again, so the pot is the view's
            board = board_after(view.events[: index + 1])
            label = f"{STREETS[len(board)].capitalize():7}"
            return [Text.assemble((label, "bold"), self.cards(board), f"   pot {view.pot:,}")]
        if event.kind == "show":
            return []  # told by `all_in`, or with the showdown
        if event.kind == "win":
            return [] if earlier[-1].kind == "win" else [*self._showdown(view), *self._pots(view)]
        verb, rest = _PHRASES[event.kind]
        words = self._does(event.seat, verb) + rest.format(event.chips)
        if event.all_in:
            words += ", all in"
        return [Text(f"  {words}", _STYLES.get(event.kind, ""))]

    def all_in(self, view: View, equities: Sequence[float]) -> list[Text]:
        """The hands face up, with cards still to come."""
        lines: _Rows = [
            [self.name(seat), self.cards(cards), percent(equity, 0), "equity"]
            for (seat, cards), equity in zip(shown_hands(view).items(), equities, strict=True)
        ]
        return [Text("All in", "bold"), *_columns(lines, "<<><")]

    def turn(self, view: View, hint: Odds | None) -> list[Text]:
        """The table, the hints and the legal actions."""
        hand = self.cards(view.cards)
        facts: list[Sequence[str | Text]] = [("Pot", f"{view.pot:,}")]
        if view.board:
            facts.append((STREETS[len(view.board)].capitalize(), self.cards(view.board)))
            hand += f"  {evaluate(view.cards, view.board)}"
        facts += [("Your cards", hand), *(hint_rows(view, hint) if hint else [])]
        return [
            Text(),
            *self._seats(view, hint),
            Text(),
            *_columns([(Text(str(label), "cyan"), value) for label, value in facts], "<<", 3),
            Text(),
            *_choices(view),
        ]

    def review(self, decisions: Sequence[tuple[View, Action, Odds]]) -> list[Text]:
        header = ["Street", "You", "Rivals", "Equity", "Needed", "Call EV", ""]
        rows = [
            [STREETS[len(view.board)].capitalize(), *review_row(view, action, hint)]
            for view, action, hint in decisions
        ]
        title = "Review: against likely ranges, if all rivals call and nobody bets again"
        heading, *judged = _columns([[Text(word, "dim") for word in header], *rows], "<<>>>><")
        lines = [Text(), Text(title, "bold"), heading]
        room = max(1, _REVIEW_ROWS // len(decisions) - 1)
        for line, (view, _, hint) in zip(judged, decisions, strict=True):
            lines.append(line)
            for seat in by_threat(view, hint)[:room]:
                words = f"    {self.name(seat)}: {describe_read(view, hint.reads[seat])}"
                lines.append(Text(words, "dim"))
        return [*lines, Text(f"  {CAVEAT}", "dim")]

    def closing(self, before: Sequence[int], after: Sequence[int]) -> list[Text]:
        """Who is out, and how the person did."""
        lines = [
            Text(f"{self._does(seat, 'are', 'is')} out of chips.")
            for seat, stack in enumerate(after)
            if before[seat] and not stack
        ]
        if self.styles[0] is None and after[0]:
            change = after[0] - before[0]
            net = Text(f"{change:+,}", "green" if change > 0 else "red") if change else "no change"
            lines.append(Text.assemble(f"Your stack: {after[0]:,} (", net, ")"))
        return lines

    def _does(self, seat: int, verb: str, third_person: str = "") -> str:
        return f"{self.name(seat)} {third_person or verb + 's' if self.styles[seat] else verb}"

    def _seats(self, view: View, hint: Odds | None) -> list[Text]:
        """Where large stacks leave no room, the styles give way, and then the last columns."""
        header = [Text(word, "dim") for word in ("", "Player", "", "", "Stack", "Bet", "")]
        rows = [header, *(self._seat(view, seat) for seat in range(len(view.stacks)))]
        if hint:
            for row, cells in zip(rows, range_columns(view, hint), strict=True):
                row += [Text(cell, "dim" if row is header else "") for cell in cells]
        columns = list(zip(zip(*rows, strict=True), "<<<<>><<>>>", strict=False))
        spare = _STYLE_COLUMN
        while True:
            cells_by_column, sides = zip(*columns, strict=True)
            lines = _columns(list(zip(*cells_by_column, strict=True)), "".join(sides), indent=0)
            if max(map(len, lines)) <= _WIDTH:
                return lines
            del columns[spare]
            spare = -1

    def _seat(self, view: View, seat: int) -> list[Text]:
        own = [event for event in view.events if event.seat == seat]
        posts = [_POSITIONS[event.kind] for event in own if event.kind in _POSITIONS]
        moves = [e.kind for e in this_street(view.events) if e.seat == seat and e.kind in _LAST]
        if not view.in_hand[seat]:
            state = "folded" if own else "out"
        elif not view.stacks[seat]:
            state = "all in"
        else:
            state = _LAST[moves[-1]] if moves else ""
        cells = [
            ">" if seat == view.seat else "",
            self.name(seat),
            self.styles[seat] or "",
            "/".join(["BTN", *posts] if seat == view.button else posts),
            f"{view.stacks[seat]:,}",
            f"{view.bets[seat]:,}" if view.bets[seat] else "",
            state,
        ]
        style = "bold" if seat == view.seat else "" if view.in_hand[seat] else "dim"
        return [Text(cell, style) for cell in cells]

    def _showdown(self, view: View) -> list[Text]:
        hands = shown_hands(view)
        values = {seat: evaluate(cards, view.board) for seat, cards in hands.items()}
        rows: _Rows = [
            [self.name(seat), self.cards(hands[seat]), str(value), self.cards(value.cards)]
            for seat, value in sorted(values.items(), key=lambda pair: pair[1], reverse=True)
        ]
        return [Text("Showdown", "bold"), *_columns(rows, "<<<<")] if rows else []

    def _pots(self, view: View) -> Iterator[Text]:
        wins = [event for event in view.events if event.kind == "win"]
        last = wins[-1].pot
        for number in range(last + 1):
            shares = {e.seat: e.chips for e in wins if e.pot == number and e.seat is not None}
            pot = f"side pot {number}" if number else "the main pot" if last else "the pot"
            chips = sum(shares.values())
            if len(shares) == 1:
                words = f"{self._does(next(iter(shares)), 'win')} {pot}, {chips:,}."
            else:
                parts = listed(f"{self.name(seat)} {share:,}" for seat, share in shares.items())
                words = f"A chop of {pot}, {chips:,}: {parts}."
            yield Text(words, "bold" if all(self.styles[s] for s in shares) else "bold green")


def _choices(view: View) -> list[Text]:
    all_in = ", all in" if view.to_call == view.stacks[view.seat] else ""
    choices = [("f", "fold"), ("c", f"call {view.to_call:,}{all_in}")]
    choices = choices if view.to_call else [("c", "check")]
    if view.min_raise != view.max_raise:
        key, verb = ("r N", "raise to") if any(view.bets) else ("b N", "bet")
        choices.append((key, f"{verb} {view.min_raise:,}-{view.max_raise:,}"))
    if view.max_raise:
        choices.append(("a", "all in"))
    moves, others = _keys(choices), _keys([("?", "help"), ("q", "quit")])
    line = Text("  ").join([moves, others])
    return [line] if len(line) <= _WIDTH else [moves, others]


def _keys(choices: list[tuple[str, str]]) -> Text:
    return Text("  ").join(Text.assemble((f"[{key}]", "bold"), f" {what}") for key, what in choices)


def _columns(rows: _Rows, align: str, indent: int = 2, gap: int = 2) -> list[Text]:
    """Lines whose cells line up. `align` has `<` or `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        line = Text(" " * indent)
        for cell, width, side in zip(row, widths, align, strict=True):
            padding = " " * (width - len(cell))
            line += Text.assemble(*((cell, padding) if side == "<" else (padding, cell)), " " * gap)
        line.rstrip()
        lines.append(line)
    return lines
