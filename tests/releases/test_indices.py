"""Users store `HandIndexer`'s indices, so the recorded ones hold for good."""

import json
from pathlib import Path

import pytest

from simulator import HandIndexer

PINNED = json.loads((Path(__file__).parents[1] / "data" / "hand_indices.json").read_text("utf-8"))


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: str(pinned["rounds"]))
def test_stored_indices_keep_their_hands(pinned):
    indexer = HandIndexer(pinned["rounds"])
    assert indexer.index(pinned["cards"]).tolist() == pinned["indices"]
