"""Reading frames and plots back."""

import io
import re

import numpy as np
import pandas as pd
from matplotlib.container import ErrorbarContainer


def through_csv(frame):
    return pd.read_csv(io.StringIO(frame.to_csv(index=False)))


def labels(ax):
    return [label.get_text() for label in ax.get_yticklabels()]


def agrees(text, fraction):
    """Whether a percentage as shown, such as `52.5%` or `>99`, is this fraction to its digits."""
    sign, whole, decimals = re.fullmatch(r"([<>]?)(\d+)(\.\d+|)%?", text).groups()
    shown, value = float(whole + decimals), 100 * fraction
    if sign:
        return value < shown if sign == "<" else value > shown
    return abs(value - shown) <= 0.5 / 10 ** len(decimals[1:]) + 1e-9


def mean_equity(rows):
    return (rows["equity"] * rows["probability"]).sum() / rows["probability"].sum()


def error_bars(ax):
    """The two ends of each horizontal error bar, from the top."""
    (bars,) = (each for each in ax.containers if isinstance(each, ErrorbarContainer))
    return np.array([segment[:, 0] for segment in bars.lines[2][0].get_segments()])


def rows_of(bars):
    return [round(bar.get_center()[1]) for bar in bars]
