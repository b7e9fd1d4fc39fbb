"""The question that a report answers."""

from simulator.display.captions import describe_player, describe_setting
from simulator.poker.spot import Spot
from simulator.reports.report import Fact, Section, Title


def players_section(spot: Spot) -> Section:
    """The game, the board, and how each player was read."""
    width = max(map(len, spot.names))
    players = (
        Fact(f"{name:{width}}  {describe_player(player, spot)}")
        for name, player in zip(spot.names, spot.players, strict=True)
    )
    return [Title(describe_setting(spot)), *players]
