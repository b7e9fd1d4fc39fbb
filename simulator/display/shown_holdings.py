"""The made hands that screens and plots show, kept in the `attrs` of a frame of holdings."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray


def set_hands_aside(
    frame: pd.DataFrame, is_shown: pd.Series[bool] | NDArray[np.bool_]
) -> pd.DataFrame:
    hands, frame = frame[is_shown], frame[~is_shown].reset_index(drop=True)
    frame.attrs["shown"] = {"hands": hands.to_dict("records"), "weights": frame["weight"].tolist()}
    return frame


def as_shown(frame: pd.DataFrame) -> pd.DataFrame:
    """Those hands, then the draws. A frame from a file, or cut or sorted, keeps its own rows."""
    import pandas as pd

    shown = frame.attrs.get("shown")
    if not shown or shown["weights"] != frame["weight"].tolist():
        return frame
    draws = frame[frame["kind"].isin(["draw", "low"])].to_dict("records")
    rows = pd.DataFrame(shown["hands"] + draws)
    rows.attrs = {name: value for name, value in frame.attrs.items() if name != "shown"}
    return rows
