"""`simulate review`: the price and the equity of each all-in in a player's hand histories."""

from math import isclose
from typing import Annotated, Any

from cyclopts import Parameter

from simulator.cli.commands.luck import HistoryOptions, check_paths, own_up
from simulator.cli.terminal.output import PlottedOutput
from simulator.poker.errors import InputError, quote
from simulator.reports.report import Copyable, Hint, Report, Section


def command(
    *paths: str,
    hand: Annotated[str | None, Parameter(metavar="ID")] = None,
    options: HistoryOptions | None = None,
    output: PlottedOutput | None = None,
) -> int:
    """Was each all-in worth its price, against the cards shown? The costliest come first.

    Example: simulate review HandHistory/ --csv all-ins.csv

    Args:
        paths: Hand histories: files, folders or zip archives.
        hand: Tell this all-in street by street, with the command for its spot.
    """
    from simulator.histories.summary import review_all_ins
    from simulator.reports.review import hand_report, review_report

    check_paths(paths, output := output or PlottedOutput())
    played = (options or HistoryOptions()).read(paths, lambda rows: None)
    all_ins, story = played.all_ins, Report()
    ending: Section = [Hint("Up to 20 are shown. --csv has all, and --hand ID tells one.")]
    if hand is not None:
        if (all_ins := all_ins[all_ins["hand_id"] == hand.removeprefix("#")]).empty:
            raise InputError(
                f"Hand {quote(hand)} is not among the all-ins. Without --hand, they are listed "
                "with any hands that could not be read."
            )
        if len(all_ins) > 1:
            raise InputError(f"{len(all_ins)} all-ins are numbered {quote(hand)}: give one file.")
        story = hand_report(all_ins.to_dict("records")[0])
    rows = review_all_ins(all_ins.assign(hero=True))
    if story:
        ending = [Hint("Put a range in place of a villain's cards:"), _spot(rows.iloc[0])]
    output.present(lambda: [*story, *review_report(rows, 20), ending if len(rows) else []], rows)
    output.draw_with("plot_review", rows)
    return own_up(played, output)


def _spot(row: Any) -> Copyable:
    """It has the price only where there is no side pot, and rake leaves the pot above the call."""
    pot, call, villains = row["pot"], row["call"], row["villain_cards"]
    flags = f"--game {row['game']} --hero {row['cards']} --villains {villains}"
    flags += f" --board {row['board']}" if row["board"] else ""
    is_one_pot = not row["side_pots"] and isclose(row["equity_needed"], call / (pot + call))
    if is_one_pot and 0 < call <= pot:
        flags += f" --pot {pot:.12g} --call {call:.12g}"
    return Copyable("", f"simulate {flags}")
