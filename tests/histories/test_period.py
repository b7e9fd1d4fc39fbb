from datetime import UTC, date, datetime

import pandas as pd
import pytest

from simulator import InputError, read_histories
from simulator.histories.period import read_period
from tests.histories.samples import GG, PHH, STARS, changed

TIMES = ["01/31 23:59:59", "02/01 00:00:00", "02/29 23:59:59", "03/01 00:00:00"]
HANDS = [
    changed(GG, "RC1001", f"RC{number}", "07/01 18:00:00", time)
    for number, time in enumerate(TIMES)
]


@pytest.mark.parametrize(
    ("dates", "kept"),
    [
        ({}, "0123"),
        ({"month": "2024-02"}, "12"),
        ({"since": "2024-02", "until": " 2024-2 "}, "12"),
        ({"since": "2024-02-29"}, "23"),
        ({"until": "2024-02-01"}, "01"),
        ({"since": date(2024, 2, 29), "until": pd.Timestamp("2024-02-29")}, "2"),
    ],
)
def test_both_ends_are_included(tmp_path, dates, kept):
    (tmp_path / "a").write_text("".join(HANDS * 2), "utf-8")  # a repeat is left out only once
    frame = read_histories(tmp_path, **dates)
    assert frame["hand_id"].unique().tolist() == [f"RC{number}" for number in kept]
    assert frame.attrs["outside_period"] == 4 - len(kept)


def test_days_are_those_of_utc(tmp_path):
    (tmp_path / "a").write_text(changed(STARS, "07/01 14:00", "06/30 21:00"), "utf-8")
    assert str(read_histories(tmp_path, month="2024-07")["time"][0]) == "2024-07-01 01:00:00"


def test_only_a_hand_known_to_be_from_another_day_is_left_out(tmp_path, caplog):
    caplog.set_level("INFO")
    texts = [HANDS[1], HANDS[0][:300], HANDS[2][:300], HANDS[3][:30], PHH, PHH]
    for number, text in enumerate(texts):
        (tmp_path / str(number)).write_text(text, "utf-8")
    frame = read_histories(tmp_path, month="2024-02")
    kinds = frame["error"].dropna().str.partition(":")[0]
    assert kinds.tolist() == ["Cut off", "Unreadable", "No date"]
    assert frame.dropna(subset="net")["hand_id"].unique().tolist() == ["RC1"]
    assert "1 hand not played from 2024-02-01 to 2024-02-29 (1 with an error)" in caplog.text


@pytest.mark.parametrize(
    ("dates", "advice"),
    [
        ({"since": "03/04/2025"}, "two days: write since='2025-03-04' for 4 March or since="),
        ({"until": "16.08.2025"}, "write until='2025-08-16' for 16 August.$"),
        ({"since": "2025-02-29"}, "2025-02-01 to 2025-02-28"),
        ({"since": "2025-16-08"}, "a month from 01 to 12"),
        ({"month": "0000-01"}, "The calendar has no"),
        ({"month": "2025-08-16"}, "since='2025-08-16'"),
        ({"month": 8}, "month='2025-08'"),
        ({"month": "2025-08", "until": "2025-09"}, "leave one of them out"),
        ({"since": "2025-09", "until": "2025-08-31"}, "swap"),
        *(
            ({"until": given}, "write a day as until=")
            for given in ["", "2025", "25-08-16", "August", "2025-08-16 12:00", 202508, pd.NaT]
        ),
        ({"since": datetime(2025, 8, 16, 12)}, "write a day"),
        ({"since": datetime(2025, 8, 16, tzinfo=UTC)}, "write a day"),
    ],
)
def test_refusals(dates, advice):
    with pytest.raises(InputError, match=advice):
        read_period(**dates)
