from simulator.cli.app import COMMANDS
from tests.processes import python

REFUSED = [
    "--hero AsAs",
    "--hero QQ+ --villains KQz",
    "--hero AsKs --trials 2.7",
    "--hero AsKs --villains 5 --exact",
    "--hero AsKs --csv missing/out.csv",
    "--hero AsKs --stacks 10",
    "--hero QQ --villains QQ QQ",
    "tabel",
    "table --villains 30",
    "table --game stud",
    "combos --hero AsKs --game razz",
    "next-card --hero AsKs --board 2c3c4c5c6c",
    "categories --hero As",
    "convergence --hero AsKs --seed x",
    "batch missing.csv",
    "deal --villains 40",
    "showdown AsKs",
    "range AA:50",
    "play --seed x",
]


def test_help_and_refusals_import_no_heavy_library(tmp_path):
    helps = [f"{command} --help" for command in ["", *COMMANDS]]
    code = f"""
import contextlib, io, sys
from simulator.cli import run
heavy = {{"numba", "pandas", "matplotlib", "pokerkit", "distributed"}}
for line in {helps + REFUSED}:
    with contextlib.redirect_stdout(io.StringIO()):
        status = run(line.split())
    print(line, status, *heavy & set(sys.modules))
"""
    found = python(code, cwd=tmp_path, env={"SIMULATOR_CACHE_DIR": tmp_path}).splitlines()
    assert found == [f"{line} 0" for line in helps] + [f"{line} 2" for line in REFUSED]
