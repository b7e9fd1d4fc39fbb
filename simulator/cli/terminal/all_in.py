"""The options of an all-in for several stacks, and how its answer is shown."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from simulator.cli.terminal.chips import CHIPS, VERDICTS, PotOptions, write_chips
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, show
from simulator.display.captions import describe_count, describe_player, describe_setting
from simulator.display.intervals import all_in_intervals
from simulator.display.prizes import describe_payouts, prize_interval, write_prize
from simulator.poker.all_ins import AllIn, read_all_in
from simulator.poker.errors import InputError
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd

    from simulator.engine.settings import Settings


@Parameter(name="*", group=CHIPS)
@dataclass(kw_only=True)
class AllInOptions:
    stacks: Annotated[
        list[str] | None,
        Parameter(
            metavar="CHIPS...",
            consume_multiple=1,
            help="All in: each player's stack, the hero first. Shows net EV over all the pots.",
        ),
    ] = None
    folded: Annotated[
        list[str] | None,
        Parameter(
            metavar="CHIPS...",
            consume_multiple=1,
            help="With --stacks: what each player who folded had put in.",
        ),
    ] = None
    rake: Annotated[
        str | None, Parameter(metavar="CHIPS", help="With --stacks: what the house takes.")
    ] = None
    payouts: Annotated[
        list[str] | None,
        Parameter(
            metavar="PRIZE...",
            consume_multiple=1,
            help="With --stacks: a tournament's prizes, from first place down.",
        ),
    ] = None
    others: Annotated[
        list[str] | None,
        Parameter(
            metavar="CHIPS...",
            consume_multiple=1,
            help="With --payouts: the stacks of everyone else left.",
        ),
    ] = None
    put_in: Annotated[
        str | None,
        Parameter(
            metavar="CHIPS",
            help="With --stacks: what a fold would cost the hero. Shows whether to call.",
        ),
    ] = None

    def check(self, chips: PotOptions) -> None:
        if self.stacks and chips.call is not None:
            raise InputError(
                "--call and --stacks contradict each other: give only one. With "
                "--stacks, --put-in shows whether to call."
            )
        for name in ("folded", "rake", "payouts", "others", "put_in"):
            if getattr(self, name) is not None and not self.stacks:
                flag = name.replace("_", "-")
                raise InputError(f"--{flag} is for an all-in: add stacks, as in --stacks 20 50.")

    def run(
        self, spot: Spot, chips: PotOptions, settings: "Settings", output: PlottedOutput
    ) -> None:
        all_in = read_all_in(
            len(spot.players),
            self.stacks,
            chips.pot or 0,
            folded=self.folded or (),
            rake=self.rake or 0,
            others=self.others or (),
            payouts=self.payouts,
            put_in=self.put_in,
        )

        from simulator.analysis.pots import all_in_frame

        frame = all_in_frame(spot, all_in, settings)
        if output.to_screen:
            _show(spot, all_in, frame)
        output.write(frame)
        output.draw_with("plot_all_in_ev", frame)


def _show(spot: Spot, all_in: AllIn, frame: "pd.DataFrame") -> None:
    rows, records = [["Player", "Hand", "Stack", "Net EV"]], frame.to_dict("records")
    for player, row, ends in zip(spot.players, records, all_in_intervals(records), strict=True):
        value = write_chips(row["ev"], row["ev_stderr"], ends, frame["stack"].max())
        stack = f"{row['stack']:,.10g}{all_in.unit}"
        rows.append([row["player"], describe_player(player, spot), stack, value])
    heading = [f"{describe_setting(spot)}, all in"]
    if all_in.folded or all_in.rake:
        pots = " / ".join(f"{round(pot.chips, 2) or pot.chips:,.10g}" for pot in all_in.pots)
        heading.append(
            f"Pots: {pots}" + (f", after a rake of {all_in.rake:,.10g}" if all_in.rake else "")
        )
    if all_in.payouts:
        first, left = all_in.payouts[0], len(all_in.stacks) + len(all_in.others)
        heading.append(f"{describe_payouts(all_in.payouts)}, with {left:,} players left")
        prizes = [write_prize(row, first, prize_interval(row, first)) for row in records]
        rows = [[*row, prize] for row, prize in zip(rows, ["Prize", *prizes], strict=True)]
    method = describe_count(records[0]["trials"], records[0]["seed"])
    show(*heading, "", aligned(rows, "<<>>>"), "", method)
    if all_in.put_in is not None:
        show("", *_describe_choice(spot, all_in, records[0], calling=rows[1][-1]))
    elif all_in.payouts:
        example = "1bb" if all_in.unit else "400 for a big blind of 400"
        show(
            "",
            "To compare calling with folding, add what the hero has already put in,",
            f"as in --put-in {example}.",
        )


def _describe_choice(spot: Spot, all_in: AllIn, hero: dict[Any, Any], calling: str) -> list[str]:
    from simulator.analysis.folding import as_folded

    if all_in.payouts:
        row, first = as_folded(hero, all_in), all_in.payouts[0]
        measure, folding = "Prize", write_prize(row, first, prize_interval(row, first))
    else:
        measure, folding = "Net EV", f"{hero['fold_ev']:+,.10g}"
    kept = f"Folding leaves the hero {hero['stack'] + hero['fold_ev']:,.10g}{all_in.unit}"
    if all_in.payouts and len(spot.players) > 2:
        kept += ", and the villains all in against each other"
    lines = [f"{kept}.", f"{measure} for calling: {calling}", f"{measure} for folding: {folding}"]
    if not spot.players[0].cards:
        lines.append("The hero's hands are weighed together here, not one by one.")
    return [*lines, VERDICTS[hero["decision"]]]
