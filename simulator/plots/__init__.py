"""A DataFrame in, an `Axes` out. Each function draws on `ax`, or on a figure of its own."""

from simulator.plots.equity import plot_equity

__all__ = ["plot_equity"]
