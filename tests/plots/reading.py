"""Reading frames and plots back."""

import io

import pandas as pd


def through_csv(frame):
    return pd.read_csv(io.StringIO(frame.to_csv(index=False)))


def labels(ax):
    return [label.get_text() for label in ax.get_yticklabels()]
