"""Generated hands read back; damaged ones never give a wrong figure; folders and archives."""

import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator import InputError, read_histories
from simulator.files import archives
from simulator.generate.histories import SITES, history
from simulator.generate.made_up_hands import made_up_hands
from simulator.histories import splitting
from tests.histories.samples import GG, PHH, STARS, WINAMAX, WPN, read

OHH = history(next(made_up_hands(1, 0, wildness=1)), "OHH")
TEXTS = [STARS, GG, WINAMAX, WPN, OHH, PHH]


@pytest.mark.parametrize("site", SITES)
@pytest.mark.parametrize(
    ("game", "count"), [("holdem", 60), pytest.param("omaha8", 20, marks=pytest.mark.slow)]
)
def test_generated_hands_read_back(tmp_path, monkeypatch, site, game, count):
    monkeypatch.setattr(splitting, "_CHUNK", 7001)  # so that hands straddle the chunks
    hands = list(made_up_hands(count, SITES.index(site), game, wildness=0.5))
    texts = [history(hand, site) for hand in hands]
    frame, line = read(tmp_path, "".join(texts)), 1
    assert frame["error"].dropna().tolist() == []
    assert frame["all_in"].any()
    for hand, text, (_, rows) in zip(hands, texts, frame.groupby("hand_id"), strict=True):
        assert dict(zip(rows["player"], (100 * rows["net"]).round(), strict=True)) == hand.nets
        assert rows["ev"].sum() == pytest.approx(-hand.rake / 100, abs=1e-8)
        assert (rows["line"].iloc[0], rows["game"].iloc[0]) == (line, game)
        line += text.count("\n")


@pytest.mark.slow
def test_luck_is_none_on_average_and_has_the_stated_spread(tmp_path):
    frame = read(
        tmp_path, "".join(history(h, "GGPoker") for h in made_up_hands(900, 1, wildness=0.5))
    )
    gambles = frame[frame["luck_sd"] > 0].groupby("hand_id").first()
    scores = gambles["luck"] / gambles["luck_sd"]
    assert len(scores) > 200
    assert abs(scores.mean()) < 4 / len(scores) ** 0.5
    assert 0.8 < scores.std() < 1.2


def test_open_hand_history_gives_its_second_board(tmp_path):
    given, first = json.loads(OHH), read(tmp_path, OHH)
    seen = first["board"][0] + "".join(first["cards"].dropna())
    river = next(rank + "c" for rank in "23456789TJQKA" if rank + "c" not in seen)
    given["ohh"]["rounds"].append({"street": "River", "cards": [river], "actions": []})
    row = read(tmp_path, json.dumps(given)).iloc[0]
    assert (row["runs"], row["other_boards"]) == (2, first["board"][0][:8] + river)


def figures(frame):
    return frame.dropna(subset="net")[["net", "ev"]].to_numpy().tolist()


@pytest.mark.slow
@pytest.mark.parametrize("text", TEXTS)
def test_a_hand_cut_anywhere_is_an_error_or_still_right(tmp_path, text):
    whole = figures(read(tmp_path, text))
    for end in [*range(40, len(text), 23), *range(len(text) - 200, len(text), 3)]:
        try:
            frame = read(tmp_path, text[:end])
        except InputError:
            continue
        assert figures(frame) == whole or (frame["error"].notna().all() and len(frame) == 1)


_JUNK = st.sampled_from(
    ["", "\n", "0", "-1", "9" * 40, "1e999", "nan", "[", "]", '"', "{", ": ", "null", "\0", "٣"]
)


@pytest.mark.slow
@settings(max_examples=400)
@given(st.sampled_from(TEXTS), st.data())
def test_damage_gives_nothing_but_errors(tmp_path_factory, text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        at, size = data.draw(st.integers(0, len(text))), data.draw(st.sampled_from([0, 1, 3, 40]))
        piece = data.draw(_JUNK | st.sampled_from(text.splitlines(keepends=True) or [""]))
        text = text[:at] + piece + text[at + size :]
    try:
        frame = read(tmp_path_factory.getbasetemp(), text)
    except InputError:
        return
    assert (frame["error"].isna() == frame["ev"].notna()).all()


def test_folders_and_archives(tmp_path, caplog):
    caplog.set_level("INFO")
    (tmp_path / "deep/er").mkdir(parents=True)
    (tmp_path / "deep/er/a.dat").write_text(STARS)
    (tmp_path / "notes.txt").write_text("Play tighter.")
    (tmp_path / ".hidden").write_text(WPN)
    (tmp_path / "broken.zip").write_bytes(b"PK\x03\x04 and no more")
    with zipfile.ZipFile(tmp_path / "download", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("month/b.txt", WINAMAX.encode("utf-16"))
        archive.writestr("../c.txt", GG)
        archive.writestr("inner.zip", b"PK\x03\x04")
    before = sorted(tmp_path.parent.rglob("c.txt"))
    frame = read_histories([tmp_path, tmp_path / "deep"])
    assert frame.dropna(subset="net")["site"].value_counts().to_dict() == dict.fromkeys(
        ["PokerStars", "Winamax", "GGPoker"], 3
    )
    failed = frame.dropna(subset="error")["file"]
    assert [name.replace("\\", "/").rpartition("/")[2] for name in failed] == [
        "broken.zip",
        "inner.zip",
    ]
    assert "notes.txt" in caplog.text
    assert sorted(tmp_path.parent.rglob("c.txt")) == before


def test_an_archive_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MOST_UNPACKED", len(STARS) - 1)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.txt", STARS)
    with pytest.raises(InputError, match="limit"):
        read_histories(tmp_path / "a.zip")


def test_an_endless_hand_is_not_held_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(splitting, "_CHUNK", 2000)
    assert "too long" in read(tmp_path, STARS[:300] + "x" * 9000)["error"][0]


@pytest.mark.parametrize(
    ("paths", "cause"), [("missing", "Cannot read"), (3, "file or folder"), ([], "No hand history")]
)
def test_refusals(paths, cause):
    with pytest.raises(InputError, match=cause):
        read_histories(paths)
