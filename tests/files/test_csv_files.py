import csv
import io
import json

import pandas as pd
import pytest

from simulator.files import csv_files
from simulator.files.csv_files import CsvWriter, JsonWriter

ROWS = [
    {"hand": "QQ+,AK", "ev": -0.1 - 0.2, "seed": 10**11 - 1, "exact": True},
    {"hand": 'say "hi"\n', "ev": float("nan"), "seed": None, "exact": False},
    {"hand": None, "ev": 1e-20, "seed": 0, "exact": False},
]
FRAME = pd.DataFrame(ROWS).astype({"seed": "Int64"})
FORMS = {
    "dicts": [ROWS],
    "frame": [FRAME],
    "categories": [FRAME.astype({"hand": "category"})],
    "parts": [FRAME[:0], FRAME[:1], ROWS[1:2], FRAME[2:]],
}


def written(kind, *parts):
    text = io.StringIO()
    writer = kind(text.write)
    for part in parts:
        writer.write(part)
    if kind is JsonWriter:
        writer.finish()
    return text.getvalue()


@pytest.mark.parametrize("form", FORMS)
def test_any_form_of_a_table_is_written_as_pandas_and_json_would(monkeypatch, form):
    monkeypatch.setattr(csv_files, "_ROWS_AT_ONCE", 2)
    assert written(CsvWriter, *FORMS[form]) == FRAME.to_csv(index=False, lineterminator="\n")
    assert json.loads(written(JsonWriter, *FORMS[form])) == [
        ROWS[0],
        ROWS[1] | {"ev": None},
        ROWS[2],
    ]


@pytest.mark.parametrize("form", [list, pd.DataFrame])
def test_formulas_become_text_in_csv_only(form):
    rows = [{"=name": text} for text in ("=1+1", "@SUM(A1)", "-12.5")]
    lines = csv.reader(io.StringIO(written(CsvWriter, form(rows))))
    assert [cell for (cell,) in lines] == ["'=name", "'=1+1", "'@SUM(A1)", "-12.5"]
    assert json.loads(written(JsonWriter, form(rows))) == rows


def test_a_table_without_rows_keeps_its_header():
    assert written(CsvWriter, FRAME[:0]) == "hand,ev,seed,exact\n"
    assert written(JsonWriter, FRAME[:0]) == written(JsonWriter) == "[]\n"
