"""`simulate combos`: each combo's equity against the other players."""

from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from simulator.analysis.calling import Price, add_call_columns, decision_shares
from simulator.cli.terminal.chips import CallOptions, describe_price, describe_shares, write_call_ev
from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, TwoBoardOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, show, show_players
from simulator.cli.terminal.study import read_study
from simulator.display.captions import describe_count
from simulator.display.figures import FEW_TRIALS, decimals_for, percent
from simulator.poker.errors import counted
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_ENDS = 10  # combos shown from each end of a long list
_LONGEST_CURVE = 10_000  # of a player not asked for; more combos would get few trials each


def command(
    *,
    hero: Hero = None,
    where: TwoBoardOptions | None = None,
    player: Annotated[
        str, Parameter(metavar="WHO", help="Whose combos: hero (the default), villain1... or all.")
    ] = "hero",
    method: MethodOptions | None = None,
    chips: CallOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The equity of each combo of a range.

    With --pot and --call, that player faces the bet; with --player all, the hero does.

    Example: simulate combos --hero 20% --villains 22+,A2s+,KTs+ --board Ks9h4h --plot combos.png
    """
    spot, settings, output = read_study(hero, where, method, output)
    price = (chips or CallOptions()).read_price()

    from simulator.analysis.combos import combo_count, combo_frame, read_seats

    asked = read_seats(spot, player)
    curves = [
        seat
        for seat in range(len(spot.players))
        if seat in asked or combo_count(spot, seat) <= _LONGEST_CURVE
    ]
    # A precision applies to every combo counted, so the plot must not add to those asked for.
    seats = tuple(curves) if output.plot and not settings.precision else asked
    everyone = combo_frame(spot, seats, settings)
    caller = spot.names[asked[0]]
    if price:
        add_call_columns(everyone, price, caller)
    frame = everyone[everyone["player"].isin([spot.names[seat] for seat in asked])]
    if output.to_screen:
        _show(spot, frame)
        if price:
            _show_calls(spot, frame[frame["player"] == caller], price)
    output.write(frame)
    output.draw(lambda: _plot(spot, frame, everyone))


def _show(spot: Spot, frame: "pd.DataFrame") -> None:
    show_players(spot)
    exact = bool(frame["exact"].all())
    names = ["combo", "hand"] if spot.game.hole_cards > 2 else ["combo"]
    for name, own in frame.groupby("player", sort=False):
        dealt = own.dropna(subset="equity").to_dict("records")
        heads = ["Weight", "Held", "Equity", *([] if exact else ["Std error", "Trials"])]
        is_caller = "pot" in own and own["pot"].notna().any()
        heads += ["EV of calling", "Decision"] if is_caller else []
        rows = [[*map(str.capitalize, names), *heads]]
        for row in dealt if len(dealt) <= 3 * _ENDS else dealt[:_ENDS] + dealt[-_ENDS:]:
            decimals = decimals_for(row["stderr"], row["trials"], exact=exact)
            figures = [percent(row["probability"]), percent(row["equity"], decimals)]
            if not exact:
                is_known = row["stderr"] or row["trials"] >= FEW_TRIALS
                error = percent(row["stderr"], decimals) if is_known else "?"
                figures += [error, f"{row['trials']:,}"]
            if is_caller:
                figures += [write_call_ev(row), row["decision"]]
            rows.append([*map(row.__getitem__, names), f"{row['weight']:.3g}", *figures])
        if len(rows) <= len(dealt):
            rows.insert(1 + _ENDS, [f"({len(dealt) - 2 * _ENDS:,} more)"])
        equity = percent((own["probability"] * own["equity"]).sum(), 2 if exact else 1)
        body = aligned(rows, "<" * len(names) + ">" * len(heads))
        show("", f"{str(name).capitalize()}: {equity} in all", body)
    trials = int(own["trials"].iloc[0] if exact else own["trials"].sum())
    show("", f"{describe_count(trials, frame['seed'].iloc[0])}. --csv and --json list every combo.")


def _show_calls(spot: Spot, own: "pd.DataFrame", price: Price) -> None:
    from simulator.cli.terminal.calling import HEADINGS, pastable, show_hands
    from simulator.poker.ranges import Range

    shares = decision_shares(own["decision"], own["probability"])
    show(
        "",
        f"{own['player'].iloc[0].capitalize()} faces the bet. {describe_price(price)}",
        describe_shares(shares, exact=bool(own["exact"].all())),
    )
    if missed := int(own["decision"].isna().sum()):
        show(f"No decision for {counted(missed, 'combo')} that the sample never dealt.")
    for decision in HEADINGS:
        rows = own[own["decision"] == decision]
        hands = Range(zip(rows["combo"], rows["weight"], strict=True), game=spot.game.name)
        show_hands(decision, pastable(hands))


def _plot(spot: Spot, frame: "pd.DataFrame", everyone: "pd.DataFrame") -> "Axes":
    from simulator.plots import plot_combos, plot_distributions
    from simulator.plots.canvas import side_by_side

    if spot.game.hole_cards != 2:
        return plot_distributions(everyone)
    left, right = side_by_side([8.2, 6.0], 7.6)
    plot_distributions(everyone, right)
    return plot_combos(frame, left)
