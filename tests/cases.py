"""The reference cases in tests/data."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parent.parent


def load(name):
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))


def spot_arguments(case):
    hero, *villains = case["players"]
    return {"hero": hero, "villains": villains} | {k: case[k] for k in ("board", "dead", "game")}
