"""How each seat did, once a game is over."""

from typing import Any

from simulator.cli.playing.narration import Narrator
from simulator.cli.terminal.screen import aligned, show
from simulator.play import Table
from simulator.poker.errors import counted
from simulator.poker.players import seat_name


def seat_rows(game: Table, narrator: Narrator, start: tuple[int, ...]) -> list[dict[str, Any]]:
    return [
        {
            "seat": seat,
            "player": seat_name(seat),
            "style": narrator.styles[seat],
            "stack": stack,
            "net": stack - start[seat],
            "hands": game.hands_played,
            "seed": game.seed,
        }
        for seat, stack in enumerate(game.stacks)
    ]


def show_summary(game: Table, narrator: Narrator, rows: list[dict[str, Any]]) -> None:
    title = f"After {counted(game.hands_played, 'hand')}"
    if game.is_over:
        winner = max(rows, key=lambda row: row["stack"])
        title += f", {narrator.name(winner['seat'])} has" if winner["style"] else ", you have"
        title += " all the chips"
    cells = [
        [narrator.name(row["seat"]), row["style"] or "", f"{row['stack']:,}", _signed(row["net"])]
        for row in sorted(rows, key=lambda row: -row["net"])
    ]
    show(
        "",
        f"{title}:",
        aligned([["Player", "Style", "Stack", "Net"], *cells], "<<>>"),
        "",
        f"To replay these cards, use the same options with --seed {game.seed}",
    )


def _signed(chips: int) -> str:
    return f"{chips:+,}" if chips else "0"
