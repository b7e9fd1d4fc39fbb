import json

from simulator import convergence

SPOT = ("convergence", "--hero", "AsKs", "--villains", "2", "--seed", "1")


def test_the_screen_shows_powers_of_ten_and_the_end(command, tmp_path):
    status, output, _ = command(*SPOT, "--trials", "25000", "--plot", tmp_path / "run.png")
    lines = output.splitlines()
    assert [line.split()[0] for line in lines[4:-2]] == ["100", "1,000", "10,000", "25,000"]
    assert (status, lines[-1]) == (0, "One run, seed 1")
    assert (tmp_path / "run.png").read_bytes().startswith(b"\x89PNG")


def test_json_is_the_frame(command):
    rows = json.loads(command(*SPOT, "--trials", "500", "--json")[1])
    assert rows == convergence("AsKs", 2, trials=500, seed=1).to_dict("records")


def test_exact_is_refused(refusal):
    assert "does not converge" in refusal(*SPOT, "--exact")
