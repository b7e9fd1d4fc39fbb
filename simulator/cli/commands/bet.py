"""`simulate bet`."""

from typing import Annotated

from cyclopts import Parameter

from simulator.cli.commands.studies import Study
from simulator.cli.terminal.chips import CHIPS, Amount, Amounts
from simulator.cli.terminal.options import SpotOptions
from simulator.cli.terminal.range_files import files_read, read_hand
from simulator.cli.terminal.renderer import longest_range
from simulator.poker.cards import write_cards


def command(
    *,
    study: Study | None = None,
    pot: Amount = None,
    bet: Amounts = None,
    continues: Annotated[str | None, Parameter(metavar="HANDS", group=CHIPS)] = None,
) -> None:
    """Whether to bet or check, if nobody raises or bets again.

    Example: simulate bet AhQh vs 22+,AJ+,KQ on Ks7h2h --pot 6 --bet 50% --continues "top pair+"

    Args:
        pot: The pot before the bet.
        bet: Chips, big blinds or a part of the pot: 1.8, 2bb, 33%. Several sizes are compared.
        continues: What the villain calls with: a filter, a range, or a share such as 0.6. By
            default, the minimum defence.
    """
    from simulator.poker.bets import read_bets, read_continues

    study = study or Study()
    (spot, settings, output), bets = study.read(), read_bets(pot, bet)
    library, calls = (study.where or SpotOptions()).library, None
    if continues is not None:
        output.check(*files_read([continues], None))
        hands = read_hand(continues, spot.game.name, library, write_cards(spot.board))
        calls = read_continues(spot, hands, library)

    from simulator.analysis.betting import bet_frame
    from simulator.reports.betting import bet_report

    frame = bet_frame(spot, bets, calls, settings)
    output.present(lambda: bet_report(spot, frame, longest_range=longest_range()), frame)
    output.draw_with("plot_bet_ev", frame)
