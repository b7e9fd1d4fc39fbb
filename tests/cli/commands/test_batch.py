import csv
import io
import json
import shlex
import shutil
import signal
import sys
import time
from pathlib import Path

import pytest

from simulator.files import resuming
from tests.cases import ROOT
from tests.processes import IS_WINDOWS, finish, link_or_skip, not_on_windows, obey_ctrl_c, start

ROWS = 120
OPTIONS = ("--trials", "1e6", "--seed", "7")
STORED = ROOT / "tests" / "data" / "batch-format-1"


@pytest.fixture
def spots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = (f"{n},{'AsAs' if n == 1 else 'AsKs'},{1 + n % 3}\n" for n in range(ROWS))
    (tmp_path / "spots.csv").write_text(f"id,hero,villains\n{''.join(rows)}")
    return tmp_path / "spots.csv"


def batch(*options, **settings):
    return start("-m", "simulator", "batch", "spots.csv", "--csv", "out.csv", *options, **settings)


def stop_after(monkeypatch, command, rows, *options):
    add = resuming.Journal.add

    def add_or_stop(log, *arguments, **keywords):
        if log.mark.rows == rows:
            raise KeyboardInterrupt
        add(log, *arguments, **keywords)

    with monkeypatch.context() as patch:
        patch.setattr(resuming.Journal, "add", add_or_stop)
        assert command("batch", "spots.csv", "--csv", "out.csv", *options)[0] == 130


def test_every_output_holds_the_same_rows(spots, command):
    arguments = "batch", spots, "--trials", "100", "--seed", "1"
    status, output, notes = command(*arguments, "--csv", "out.csv", "--json")
    assert status == 1
    assert "Row 2: As appears twice" in notes
    assert "120 rows, 1 failed, seed 1" in notes
    text = spots.with_name("out.csv").read_text()
    as_text = [{k: "" if v is None else str(v) for k, v in r.items()} for r in json.loads(output)]
    assert list(csv.DictReader(io.StringIO(text))) == as_text
    assert [row["id"] for row in as_text] == list(map(str, range(ROWS)))
    assert command(*arguments, "--csv", "-")[1] == text
    assert command(*arguments)[1].count("\n") == ROWS + 1
    assert sorted(path.name for path in spots.parent.iterdir()) == ["out.csv", "spots.csv"]


def test_formulas_become_text_and_numbers_stay(spots, command):
    formulas = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t1", "-1e", "-1-1"]
    others = ["-12.5", "+3", "-1e-5", "-12,5", "-5%", "-", "007", "a;=1", 'say "hi"', "NA"]
    with spots.open("w", newline="") as file:
        rows = [["AsKs", "QdQc", note] for note in formulas + others]
        csv.writer(file).writerows([["hero", "villains", "=note"], *rows])
    status, output, _ = command("batch", spots, "--csv", "-")
    notes = [row[2] for row in csv.reader(io.StringIO(output))]
    assert (status, notes) == (0, [f"'{text}" for text in ["=note", *formulas]] + others)


@pytest.mark.slow
def test_standard_input_is_read_and_no_input_is_overwritten(spots, refusal):
    before = spots.read_text()
    with spots.open() as source:
        output, _ = finish(start("-m", "simulator", "batch", "-", "--json", stdin=source), 1)
    assert len(json.loads(output)) == ROWS
    with spots.open() as source:
        process = start("-m", "simulator", "batch", "-", "--csv", spots, stdin=source)
        assert "read as input" in finish(process, 2)[1]
    spots.with_name("out.csv.partial").hardlink_to(spots)
    for name in ("spots.csv", "out.csv"):
        assert "read as input" in refusal("batch", spots, "--csv", name)
    assert spots.read_text() == before


def test_no_input_is_overwritten_through_a_link(spots, refusal):
    link_or_skip(spots.with_name("link.csv"), spots)
    assert "read as input" in refusal("batch", spots, "--csv", "link.csv")


@pytest.mark.slow
@pytest.mark.parametrize(
    "mishap",
    [
        pytest.param("Ctrl-C", marks=not_on_windows("signal to send to one process")),
        "kill",
        pytest.param("full disk", marks=not_on_windows("limit on a file's size")),
    ],
)
def test_resuming_ends_with_the_file_of_an_unbroken_run(spots, command, mishap):
    out, options = spots.with_name("out.csv"), ("--trials", "3e6", "--workers", "1")
    if mishap == "full disk":
        import resource

        limit = resource.RLIMIT_FSIZE, (5000, 5000)
        notes = finish(batch(*options, preexec_fn=lambda: resource.setrlimit(*limit)), 2)[1]
        assert "--resume" in notes
    else:
        process = batch(*options, preexec_fn=None if mishap == "kill" else obey_ctrl_c)
        while process.poll() is None and not ((run := resuming.read_record(out)) and run.mark.rows):
            time.sleep(0.01)
        if mishap == "kill":
            process.kill()
            finish(process, 1 if IS_WINDOWS else -signal.SIGKILL)
        else:
            process.send_signal(signal.SIGINT)
            finish(process, 130)
    assert not out.exists()
    seed = resuming.read_record(out).seed
    status, _, notes = command("batch", spots, "--csv", out, "--trials", "3e6", "--resume")
    assert (status, "1 failed" in notes) == (1, True)
    assert (
        out.read_text()
        == command("batch", spots, "--csv", "-", "--trials", "3e6", "--seed", seed)[1]
    )
    assert sorted(path.name for path in spots.parent.iterdir()) == ["out.csv", "spots.csv"]


@pytest.mark.slow
def test_resuming_refuses_any_change_and_loses_nothing(spots, command, refusal, monkeypatch):
    stop_after(monkeypatch, command, 5, *OPTIONS)
    same, text = ("batch", spots, "--csv", "out.csv"), spots.read_text()
    assert "stopped after 5 rows" in refusal(*same, *OPTIONS)
    assert "began with --trials 1000000" in refusal(*same, "--resume")
    assert "began with --seed 7" in refusal(*same, "--resume", "--trials", "1e6", "--seed", "8")
    assert "began with no --board" in refusal(*same, *OPTIONS, "--resume", "--board", "2c")
    spots.write_text(text.replace("119,", "118,"))
    assert "input has changed" in refusal(*same, *OPTIONS, "--resume")
    spots.write_text(text)
    assert "Resuming after 5 rows" in command(*same, *OPTIONS, "--resume")[2]
    assert "Nothing to resume" in refusal(*same, *OPTIONS, "--resume")


@pytest.mark.parametrize("name", ["out.csv.partial", "out.csv.resume"])
def test_damage_is_refused_and_a_restart_starts_over(spots, command, monkeypatch, name):
    stop_after(monkeypatch, command, 5, *OPTIONS)
    damaged, same = spots.with_name(name), ("batch", spots, "--csv", "out.csv")
    damaged.write_bytes(damaged.read_bytes()[1:])
    status, _, notes = command(*same, *OPTIONS, "--resume")
    assert (status, "--restart starts over" in notes) == (2, True)
    assert command(*same, "--trials", "10", "--restart")[0] == 1
    assert spots.with_name("out.csv").read_text().count("\n") == ROWS + 1


def test_a_run_stopped_just_after_its_file_took_its_place_is_finished(spots, command, monkeypatch):
    stop_after(monkeypatch, command, ROWS - 1, "--trials", "10")
    out, same = spots.with_name("out.csv"), ("batch", spots, "--csv", "out.csv", "--trials", "10")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", lambda *_, **__: None)
        command(*same, "--resume")
    text = out.read_text()
    assert command(*same, "--resume")[0] == 1
    assert (out.read_text(), resuming.read_record(out)) == (text, None)


@pytest.mark.parametrize("flags", [(), ("--resume",), ("--restart",)])
def test_a_second_batch_is_told_that_the_first_is_running(spots, refusal, flags):
    with resuming.journal(spots.with_name("out.csv"), resuming.Record("", "", {}, 0)) as log:
        log.add("a row\n")
        assert "Another batch is running" in refusal("batch", spots, "--csv", "out.csv", *flags)
    assert spots.with_name("out.csv").read_text() == "a row\n"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("--villains AA KK", "--villains 'AA KK'"),
        ("--villains 'AA KK' QQ", "--villains AA 'KK QQ'"),
        ("--hero AA", "--hero KK"),
        ("--columns board=a", "--columns dead=a"),
        ("--columns board=a+b", "--columns board=a"),
    ],
)
def test_options_that_differ_in_meaning_do_not_resume(
    spots, command, refusal, monkeypatch, first, second
):
    spots.write_text("hero,villains,a,b\n" + "7c7d,1,2c3c4c,5d\n" * 3)
    stop_after(monkeypatch, command, 1, "--trials", "10", *shlex.split(first))
    same = "batch", spots, "--csv", "out.csv", "--trials", "10", "--resume"
    assert f"began with {first}" in refusal(*same, *shlex.split(second))
    assert command(*same, *shlex.split(first))[0] == 0


def test_a_last_comma_that_changes_a_result_changes_the_input(spots, command, refusal, monkeypatch):
    spots.write_text("hero,villains,note\nAA,QQ+,AKs,\nAA,KK,\n")
    stop_after(monkeypatch, command, 1)
    spots.write_text("hero,villains,note\nAA,QQ+,AKs\nAA,KK,\n")
    assert "input has changed" in refusal("batch", spots, "--csv", "out.csv", "--resume")


def test_villains_recorded_as_one_text_still_resume(spots, command, refusal, monkeypatch):
    stop_after(monkeypatch, command, 1, "--trials", "10")
    path = spots.with_name("out.csv.resume")
    record = json.loads((STORED / path.name).read_text())
    record |= {name: json.loads(path.read_text())[name] for name in ("input", "mark")}
    record["options"] |= {"villains": "AA KK", "trials": 10}
    path.write_text(json.dumps(record))
    same = "batch", spots, "--csv", "out.csv", "--trials", "10", "--resume", "--villains"
    assert "began with --villains AA KK" in refusal(*same, "AA", "QQ")
    notes = command(*same, "AA", "KK")[2]
    assert "where the quotes were" in notes
    assert "120 rows" in notes


@pytest.mark.parametrize("before", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_passed_on_once(spots, command, monkeypatch, before):
    text, options = "hero,villains,note\nAsKs,2,é\nAA,3,♠\n", ("--trials", "10", "--seed", "1")
    spots.write_text(text, "utf-8")
    plain = command("batch", spots, "--csv", "-", *options)[1]
    assert plain.startswith("hero")
    spots.write_text(text, before)
    stop_after(monkeypatch, command, 1, *options)
    spots.write_text(text, "utf-8-sig")
    assert command("batch", spots, "--csv", "out.csv", "--resume", *options)[0] == 0
    assert spots.with_name("out.csv").read_bytes() == plain.encode("utf-8-sig")
    assert sorted(path.name for path in spots.parent.iterdir()) == ["out.csv", "spots.csv"]
    assert command("batch", spots, "--csv", "-", *options)[1] == f"\ufeff{plain}"


def test_a_header_of_other_names_is_listed_and_can_be_mapped(spots, command, refusal):
    spots.write_text("Export\n\nMy cards;flop;Board turn;num_opponents\nAsKs;Kd9h4h;2c;1\n")
    assert "are 'My cards', 'flop', 'Board turn' and 'num_opponents'" in refusal("batch", spots)
    mapping = "hero=My cards", "board=flop+Board turn", "villains=num_opponents"
    status, output, notes = command("batch", spots, "--columns", *mapping)
    assert (status, notes.count("\n")) == (0, 1)
    assert output.splitlines()[1].split()[:3] == ["AsKs", "1", "Kd9h4h2c"]
    assert "takes pairs" in refusal("batch", spots, "--columns", "hero=My", "cards")


def test_no_cell_or_label_reaches_a_terminal_as_an_escape(spots, command, monkeypatch):
    spots.write_text("hero,villains,flop\x1b\x9b\nAA\x1bc,1,2c3c4c\nAA,KK,\x07\n", "utf-8")
    for options in (), ("--json",), ("--csv", "-"):
        with monkeypatch.context() as patch:
            terminal = io.BytesIO()
            terminal.isatty = lambda: True
            patch.setattr(sys, "stdout", io.TextIOWrapper(terminal, "utf-8", newline="\n"))
            shown = command("batch", spots, *options)[2] + terminal.getvalue().decode()
        assert "KK" in shown
        assert shown.replace("\n", "").isprintable()


def test_a_run_stored_in_format_1_is_finished(tmp_path, command):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    arguments = "batch", tmp_path / "spots.csv", "--csv", tmp_path / "out.csv", "--resume"
    assert command(*arguments, "--trials", "1000")[0] == 0
    text = (tmp_path / "out.csv").read_text()
    assert text.startswith((STORED / "out.csv.partial").read_text())
    assert [row["hero"] for row in csv.DictReader(io.StringIO(text))] == ["AsKs", "22", "QQ+,AKs"]


@pytest.mark.slow
def test_a_batch_in_another_process_is_refused_and_spoils_nothing(spots):
    with resuming.journal(spots.with_name("out.csv"), resuming.Record("", "", {}, 0)) as log:
        log.add("a row\n")
        assert "Another batch is running" in finish(batch("--restart"), 2)[1]
    assert spots.with_name("out.csv").read_text() == "a row\n"
