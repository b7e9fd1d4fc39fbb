import io
import json
import os
import signal

import pandas as pd
import pytest

from simulator import __version__, simulate
from simulator.analysis.result import player_rows
from simulator.poker.errors import InputError
from tests.processes import finish, not_on_windows, obey_ctrl_c, start

MAIN_JOB = ["--hero", "AsKs", "--villains", "2", "--trials", "1e6", "--seed", "1"]


def test_the_table(command):
    status, output, _ = command(*MAIN_JOB)
    result = simulate("AsKs", 2, trials=1e6, seed=1)
    low, high = result.confidence_interval()
    assert status == 0
    assert f"{result.equity:.2%}  {100 * low:.2f} - {high:.2%}" in output
    assert "1,000,000 trials at " in output
    assert output.endswith("a second, seed 1\n")


def test_json_and_csv_hold_the_frame(command):
    result = simulate("AsKs", 2, trials=1e6, seed=1)
    assert json.loads(command(*MAIN_JOB, "--json")[1]) == player_rows(result)
    text = io.StringIO(command(*MAIN_JOB, "--csv", "-")[1])
    pd.testing.assert_frame_equal(pd.read_csv(text, keep_default_na=False), result.to_frame())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "mark"), [("a.png", b"PNG"), ("a.SVG", b"<svg"), ("a.pdf", b"%PDF")]
)
def test_plots(command, tmp_path, name, mark):
    assert command(*MAIN_JOB, "--plot", tmp_path / name)[0] == 0
    assert mark in (tmp_path / name).read_bytes()[:300]


def test_cards_need_no_quotes_and_villain_repeats(command):
    line = "--hero a♠ k♠ --villain QdQc --villain random --board 10h 9h 2c --trials 1,000 --json"
    rows = json.loads(command(*line.split(), "--dead", "[3c 4c]")[1])
    assert [row["hand"] for row in rows] == ["AsKs", "QdQc", "random"]
    assert (rows[0]["board"], rows[0]["dead"], rows[0]["trials"]) == ("Th9h2c", "3c4c", 1000)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--villains 2", "--hero is missing"),
        ("--hero AsAs", "As appears twice"),
        ("--hero AsKs --villains 30", "from 1 to 21"),
        ("--hero AsKs --villains 23", "for the hand, write 32"),
        ("--hero AsKs --villains 2 QdQc", "must stand alone"),
        *(
            (f"--hero AsKs --trials {n}", "trials must be")
            for n in (0, -1, 2.7, "nan", 1e13, "none")
        ),
        ("--hero AsKs --trials 5 --trials 6", "--trials"),
        ("--hero AsKs --trials 1e12 --precision 0.1", "contradict"),
        ("--hero AsKs --trials 1e12 --json --csv -", "both need standard output"),
        ("--hero AsKs --trials 1e12 --csv missing/out.csv", "does not exist"),
        ("--hero AsKs --trials 1e12 --csv .", "is a folder"),
        ("--hero AsKs --trials 1e12 --csv --json", "csv"),
        ("--hero AsKs --trials 1e12 --plot out.gif", "must end in .png"),
        ("--hero AsKs --trials 1e12 --plot a.png --csv a.png", "two outputs"),
        ("--heor AsKs", "--hero"),
        ("dael", "did you mean deal?"),
    ],
)
def test_refusals_come_before_any_work(refusal, tmp_path, monkeypatch, line, cause):
    monkeypatch.chdir(tmp_path)
    assert cause in refusal(*line.split())
    assert not list(tmp_path.iterdir())


def test_version_and_help(command):
    assert command("--version")[:2] == (0, f"{__version__}\n")
    assert "--villains" in command()[1]


@pytest.mark.slow
def test_only_the_first_run_says_that_it_is_compiling(tmp_path):
    env = {"SIMULATOR_CACHE_DIR": tmp_path, "PYTHONIOENCODING": "ascii"}
    cold, warm = (finish(start("-m", "simulator", *MAIN_JOB, env=env))[1] for _ in range(2))
    assert cold.startswith("Compiling")
    assert (cold.count("\n"), warm) == (1, "")


@pytest.mark.slow
def test_a_closed_pipe_is_no_error():
    simulate("AsKs", 2, trials=1)
    reader, writer = os.pipe()
    os.close(reader)
    process = start("-m", "simulator", *MAIN_JOB, stdout=writer)
    os.close(writer)
    assert finish(process)[1] == ""


@pytest.mark.slow
@not_on_windows("pseudo-terminals")
def test_a_long_run_shows_progress_and_ctrl_c_gives_the_estimate_so_far(tmp_path):
    screen, terminal = os.openpty()
    process = start(
        *("-m", "simulator", "--hero", "AsKs", "--trials", "1e12", "--csv", tmp_path / "out.csv"),
        stderr=terminal,
        env={"TERM": "xterm"},
        preexec_fn=obey_ctrl_c,
    )
    os.close(terminal)
    shown = b""
    while b" left" not in shown:
        shown += os.read(screen, 1000)
    process.send_signal(signal.SIGINT)
    output, _ = finish(process, 130)
    os.close(screen)
    assert "Partial result" in output
    assert " 67.0" in output
    assert not list(tmp_path.iterdir())


def test_ranges_come_inline_or_from_files(command, tmp_path):
    file = tmp_path / "call.txt"
    file.write_text("KK:0.5\n99\nAQs:0.75\nJTs\n", "utf-16")
    hero = "AA,AKs:0.5,[25]QJs[/25]"
    status, output, _ = command("--hero", hero, "--villains", f"@{file}", "--board", "Ks9h4h")
    assert status == 0
    assert "AA,AKs:0.5,QJs:0.25 (13 combos)" in output
    assert "47.86%" in output
    assert "Exact, over" in output


def test_a_range_file_is_never_overwritten(refusal, tmp_path):
    file = tmp_path / "open.txt"
    file.write_text("QQ+")
    assert "read as input" in refusal("--hero", f"@{file}", "--csv", file)
    assert file.read_text() == "QQ+"


def test_a_bad_range_names_its_player_and_token(refusal):
    line = refusal("--hero", "AsKs", "--villains", "QQ+", "AA,KZ")
    assert "Villain 2" in line
    assert "KZ" in line


def test_exact_enumerates_or_refuses(command, refusal):
    assert "2,097,572,400 deals" in command("--hero", "AsKs", "--exact")[1]
    assert "Sample instead" in refusal("--hero", "AsKs", "--villains", "5", "--exact")
    assert "contradict" in refusal("--hero", "AsKs", "--exact", "--trials", "10")


def test_advice_is_spelt_as_its_reader_types(refusal):
    assert "did you mean --game omaha?" in refusal("--hero", "AsKsQdJd")
    with pytest.raises(InputError, match="did you mean game='omaha'"):
        simulate("AsKsQdJd")


@pytest.mark.parametrize("hero", ["AhKh", "QQ+,AK"])
def test_python_gives_the_rows_of_a_bet_faced(command, hero):
    line = f"--hero {hero} --villains JJ+ --board Ks9h4h --pot 100 --call 50 --csv -"
    frame = simulate(hero, "JJ+", board="Ks9h4h").to_frame(pot=100, call=50)
    assert frame["call_ev"][0] == pytest.approx(150 * frame["equity"][0] - 50)
    assert ("call_share" in frame) == ("," in hero)
    assert frame["decision"].isna().tolist() == [False, True]
    assert command(*line.split())[1] == frame.to_csv(index=False, lineterminator="\n")
