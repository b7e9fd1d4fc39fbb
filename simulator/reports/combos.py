"""Each combo's equity, and which combos call."""

import math

import pandas as pd

from simulator.analysis.calling import Price, decision_shares
from simulator.display.captions import describe_count
from simulator.display.figures import FEW_TRIALS, decimals_for, percent
from simulator.poker.errors import counted
from simulator.poker.spot import Spot
from simulator.reports.calling import describe_price, describe_shares, write_call_ev
from simulator.reports.calling_ranges import combo_ranges
from simulator.reports.equity import players_section
from simulator.reports.report import Fact, Note, Report, Section, Title, Verdict, table


def combos_report(
    spot: Spot,
    frame: pd.DataFrame,
    *,
    ends: int | None = None,
    longest_range: int | None = None,
    everyone: pd.DataFrame | None = None,
) -> Report:
    """Of `equity_by_combo`. A long list keeps only its `ends` best combos and as many worst.

    `everyone` has the rows of more players, whose nut shares are shown too.
    """
    report = [players_section(spot)]
    for _, own in frame.groupby("player", sort=False):
        report.append(_combos(spot, own, ends))
    report.append(_nut_shares(frame if everyone is None else everyone))
    trials = int(own["trials"].iloc[0] if frame["exact"].all() else own["trials"].sum())
    count = describe_count(trials, frame["seed"].iloc[0])
    report.append([Note(f"{count}.", "--csv and --json list every combo.")])
    if "pot" in frame:
        report.append(_calls(spot, frame.dropna(subset="pot"), longest_range))
    return report


def _combos(spot: Spot, own: pd.DataFrame, ends: int | None) -> Section:
    exact, is_caller = bool(own["exact"].all()), "pot" in own and own["pot"].notna().any()
    names = ["combo", "hand"] if spot.game.hole_cards > 2 else ["combo"]
    heads = ["Weight", "Held", "Equity"]
    if not exact:
        heads += ["Std error", "Trials"]
    if is_caller:
        heads += ["EV of calling", "Decision"]

    def lines(combos: pd.DataFrame) -> list[list[str]]:
        written = []
        for row in combos.to_dict("records"):
            decimals = decimals_for(row["stderr"], row["trials"], exact=exact)
            cells = [*(row[name] for name in names), f"{row['weight']:.3g}"]
            cells += [percent(row["probability"]), percent(row["equity"], decimals)]
            if not exact:
                is_known = row["stderr"] or row["trials"] >= FEW_TRIALS
                error = percent(row["stderr"], decimals) if is_known else "?"
                cells += [error, f"{row['trials']:,}"]
            if is_caller:
                cells += [write_call_ev(row), row["decision"]]
            written.append(cells)
        return written

    dealt = own.dropna(subset="equity")
    if ends and len(dealt) > 3 * ends:
        rows = [*lines(dealt[:ends]), [f"({len(dealt) - 2 * ends:,} more)"], *lines(dealt[-ends:])]
    else:
        rows = lines(dealt)
    equity = percent((own["probability"] * own["equity"]).sum(), 2 if exact else 1)
    return [
        Title(f"{own['player'].iloc[0].capitalize()}: {equity} in all"),
        table([[*map(str.capitalize, names), *heads], *rows], "<" * len(names) + ">" * len(heads)),
    ]


def _nut_shares(frame: pd.DataFrame) -> Section:
    rows = []
    for row in frame.drop_duplicates("player").to_dict("records"):
        share = "too few trials to tell"
        if not math.isnan(row["nut_share"]):
            share = percent(row["nut_share"], 2 if row["exact"] else 0)
        rows.append([row["player"].capitalize(), share])
    return [table([["Range", "Above 80% equity"], *rows], "<>")]


def _calls(spot: Spot, own: pd.DataFrame, longest_range: int | None) -> Section:
    first = own.iloc[0]
    price = Price(first["pot"], first["call"])
    shares = decision_shares(price, own, own["probability"])
    section: Section = [
        Fact(f"{first['player'].capitalize()} faces the bet. {describe_price(price)}"),
        Verdict(describe_shares(shares, exact=first["exact"])),
    ]
    if missed := int(own["decision"].isna().sum()):
        unseen = counted(missed, "combo")
        section.append(Note(f"No decision for {unseen} that the sample never dealt."))
    return [*section, *combo_ranges(spot, own, longest_range)]
