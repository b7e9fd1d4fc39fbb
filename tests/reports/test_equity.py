from simulator.analysis.calling import Price
from simulator.analysis.result import equity_of, study_equity
from simulator.engine.settings import read_settings
from simulator.poker.spot import read_spot
from simulator.reports.equity import equity_report
from simulator.reports.report import Hint, Table, Verdict


def test_a_range_that_faces_a_bet_has_tables_a_verdict_and_a_hint():
    spot, settings = read_spot("AA,33", "KK", "Qs9h4h2c7d"), read_settings(seed=1)
    study = study_equity(equity_of(spot, settings), settings, Price(100, 50), streets=True)
    parts = [part for section in equity_report(study) for part in section]
    players, streets = (part for part in parts if isinstance(part, Table))
    assert players.rows[0].cells[:3] == ["hero", "AA,33 (12 combos)", "50.00%"]
    assert [row.cells[0] for row in streets.rows] == ["Preflop", "Flop", "Turn", "River"]
    assert all(len(table.align) == len(table.header) for table in (players, streets))
    assert [part.text for part in parts if isinstance(part, Verdict)] == [
        "50.00% of the range calls and 50.00% folds."
    ]
    assert [type(part) for part in parts if "simulate" in str(part)] == [Hint]
