"""Files as people save them."""

import codecs

import pandas as pd
import pytest

from simulator import InputError, simulate, simulate_batch
from simulator.analysis.batch.naming import Naming
from simulator.files.sheet import open_sheet

CLEAN = 'hero,villains,board,note\nAsKs,2,,café\n22,"QQ+,AKs",Ah7d2c,"two\nlines"\n'
TABS = 'hero\tvillains\tboard\tnote\nAsKs\t2\t\tcafé\n22\tQQ+,AKs\tAh7d2c\t"two\nlines"\n'
SAVED = {
    "semicolons": TABS.replace("\t", ";").encode(),
    "tabs": TABS.encode(),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": TABS.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "windows-1252": CLEAN.encode("cp1252"),
    "carriage returns": CLEAN.replace("\n", "\r").encode(),
    "no last line end": CLEAN.rstrip().encode(),
    "headers": CLEAN.replace("hero,villains,board", "HERO, Villains ,Board").encode(),
    "titles": f'Hero,,,\n"Spots, 12" screen; March\n\n{CLEAN}'.encode(),
    "sep line": f"sep=;\n{TABS}".replace("\t", ";").encode(),
    "sep line with a bar": f"sep=|\n{TABS}".replace("\t", "|").encode(),
    "empty rows": CLEAN.replace("café\n", "café\n\n,,,\n  \n").encode(),
    "empty columns": CLEAN.replace("note\n", "note,,\n").replace("café", "café,,").encode(),
    "spaces after commas": (
        'hero, villains, board, note\nAsKs, 2, , café\n22, "QQ+,AKs", Ah7d2c, "two\nlines"'
    ).encode(),
}


def batch_of(tmp_path, data, **options):
    path = tmp_path / "spots.csv"
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return simulate_batch(path, **{"trials": 1000, "seed": 1} | options)


@pytest.mark.parametrize("form", SAVED)
def test_a_file_gives_the_result_of_a_clean_one(tmp_path, form):
    clean = batch_of(tmp_path, CLEAN)
    assert clean["note"].tolist() == ["café", "two\nlines"]
    assert clean["error"].isna().all()
    pd.testing.assert_frame_equal(batch_of(tmp_path, SAVED[form]), clean)


def test_numbers_are_read_as_spreadsheets_save_them(tmp_path):
    saved = "hero;villains;trials\n22.0;2.0;1.00E+03\n22;2,0;1,00E+03\n22;2;1,000\n22;2.00;1000,0\n"
    saved += "2.20E+01;2,00E+00;1e3\n"
    clean = "hero;villains;trials\n" + "22;2;1000\n" * 5
    assert batch_of(tmp_path, saved)["equity"].equals(batch_of(tmp_path, clean)["equity"])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"PK\x03\x04" + bytes(50), "save it as CSV"),
        (b"hand,villains\nAsKs,1\n", "named hero"),
        (b"hero,opponent\nAsKs,QQ\n", "named villains"),
        (b"hero,Hero,villains\nAsKs,AA,1\n", "Two columns are named hero"),
        (b'hero,villains\nAsKs,1\n"QQ+,AK,1\nAA,1\n', "Line 3 .* quote"),
        (b'hero,villains\n"QQ+,AK,1\n"JJ,TT",1\n', "Line 2 .* quote"),
        (bytes(range(256)), "not readable text"),
        (b"hero,villains,n\nAA,1,\x81\n", "not readable text"),
        (b"hero,villains\nAsKs,1\n" + b"AA,1\n" * 50 + b"\0\0", "Line 53 .* not CSV"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(tmp_path, data, cause):
    with pytest.raises(InputError, match=cause):
        batch_of(tmp_path, data)


def test_an_unquoted_range_fails_its_row_and_keeps_its_cells(tmp_path):
    frame = batch_of(tmp_path, "hero,villains\nAA,KK,QQ\nAA,KK\n")
    assert "Line 2 has 1 cell more than the header ('QQ')" in frame["error"][0]
    assert frame["equity"].isna().tolist() == [True, False]


@pytest.mark.parametrize(
    ("header", "row", "whole"),
    [
        ("hero,villains,note", "AA,QQ+,AKs,", "QQ+,AKs"),
        ("hero,villains,", "AA,QQ+,AKs,", "QQ+,AKs"),
        ("hero,villains,note", "QQ+,AKs,2,", "QQ+,AKs"),
        ("hero,villain1,villain2,board", "AA,QQ+,AKs,,", "QQ+,AKs"),
        ("hero,villains,board,a,b", "AA,KK,2c,3c,4d,,", "2c,3c"),
    ],
)
def test_an_unquoted_comma_is_noticed_when_it_pushes_out_an_empty_cell(
    tmp_path, header, row, whole
):
    errors = batch_of(tmp_path, f"{header}\n{row}\nAA,KK\nAA,KK,,,,,,\n")["error"]
    assert f"Line 2 has more commas than the header, so '{whole}'" in errors[0]
    assert errors[1:].isna().all()


def test_a_comma_after_every_row_is_ignored_with_a_warning(tmp_path, caplog):
    frame = batch_of(tmp_path, "hero,villain1,villain2\nAA,KK,QQ,\nAA,JJ,TT,\n")
    assert "ends in more commas" in caplog.text
    clean = batch_of(tmp_path, "hero,villain1,villain2\nAA,KK,QQ\nAA,JJ,TT\n")
    pd.testing.assert_frame_equal(frame, clean)


def test_cells_marked_as_text_are_read_and_copied_with_their_marks(tmp_path):
    frame = batch_of(tmp_path, """hero,villains\n'22,'1\n="22",="76"\n""", trials=None)
    assert list(frame["equity"]) == [simulate("22", 1).equity, simulate("22", "76").equity]
    assert list(frame["villains"]) == ["'1", '="76"']


def test_a_named_separator_serves_a_file_of_one_column(tmp_path):
    frame = batch_of(tmp_path, "sep=;\nhero\nAA,KK\n", villains=1, trials=None)
    assert frame["equity"][0] == simulate("AA,KK").equity


def test_a_column_without_a_name_is_kept_if_it_holds_anything(tmp_path):
    frame = batch_of(tmp_path, ",hero,villains,,\n7,AA,1,kept\n")
    assert frame.iloc[0, :4].tolist() == ["7", "AA", "1", "kept"]
    assert frame.columns[4] == "equity"


def test_a_file_that_changes_during_the_run_is_refused(tmp_path):
    path = tmp_path / "spots.csv"
    path.write_text(CLEAN, "utf-8")
    with open_sheet(path, Naming()) as sheet:
        path.write_text(f"{CLEAN}AA,1\n", "utf-8")
        with pytest.raises(InputError, match="changed"):
            list(sheet.rows())


def test_a_vast_header_over_short_rows_is_refused_unless_it_is_empty(tmp_path):
    header, rows = "hero,villains" + "," * 20_000, "\nAA,KK" * 600
    with pytest.raises(InputError, match="20,002 columns, and its rows lack over 10,000,000"):
        batch_of(tmp_path, f"{header}note{rows}")
    (tmp_path / "spots.csv").write_text(header + rows)
    with open_sheet(tmp_path / "spots.csv", Naming()) as sheet:
        assert (sheet.labels, sheet.row_count) == (["hero", "villains"], 600)
