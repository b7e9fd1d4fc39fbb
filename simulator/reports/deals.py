"""What each player holds on each street of a sample of deals, and how those deals end."""

from collections.abc import Sequence

from simulator.display.captions import describe_count, describe_player, describe_setting
from simulator.display.figures import decimals_for_any, percent
from simulator.display.rung_totals import DEALS, POTS, RungTotals
from simulator.poker.holdings.names import rungs, shown_name
from simulator.poker.spot import Spot
from simulator.poker.streets import STREETS
from simulator.reports.report import Fact, Note, Report, Title, table

_FEWEST_FOR_EQUITY = 100  # deals, which leave a standard error of up to 5%


def sample_report(spot: Spot, by_player: Sequence[RungTotals], seed: int) -> Report:
    """`by_player` has the `rung_totals` of each player, over all the rows of `sample_deals`."""
    trials = int(by_player[0][0, :, DEALS].sum())
    report: Report = [[Title(describe_setting(spot))]]
    for name, player, totals in zip(spot.names, spot.players, by_player, strict=True):
        rows = [["Hand", *(word for street in STREETS for word in (street.title(), "Equity"))]]
        for place, rung in reversed(list(enumerate(rungs(spot.game)))):
            if totals[:, place, DEALS].any():
                rows.append([shown_name(rung)])
                for deals, pots in totals[:, place, [DEALS, POTS]]:
                    often = _share(deals, trials) if deals else ""
                    rows[-1] += [often, _share(pots, deals) if deals >= _FEWEST_FOR_EQUITY else ""]
        equity = _share(totals[0, :, POTS].sum(), trials)
        heading = f"{name}: {describe_player(player, spot)}, equity {equity}"
        report.append([Fact(heading), table(rows, "<>>>>>>")])
    key = (
        f"{describe_count(trials, seed)}. Each street shows how often a hand is held, then the\n"
        f"share of the pot won in those deals, if there are at least {_FEWEST_FOR_EQUITY}."
    )
    return [*report, [Note(key)]]


def _share(part: float, deals: float) -> str:
    return percent(part / deals, decimals_for_any(int(deals)))
