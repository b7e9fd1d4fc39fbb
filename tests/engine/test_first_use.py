import ast
from pathlib import Path

from simulator import kernels
from simulator.engine.first_use import kernels_for
from simulator.poker.games import GAMES


def stages_in(path):
    """Functions of `(work, job)`, but for the `@inline` parts of other stages."""
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        is_plain = isinstance(node, ast.FunctionDef) and not node.decorator_list
        if is_plain and [argument.arg for argument in node.args.args] == ["work", "job"]:
            yield f"{path.stem}.{node.name}"


def test_every_stage_is_warmed_for_some_game():
    written = {name for p in Path(kernels.__file__).parent.glob("*.py") for name in stages_in(p)}
    listed = {name for game in GAMES for name in kernels_for(game)}
    assert written == listed
