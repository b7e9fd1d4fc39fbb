"""Ranges: weighted sets of combos, and the text that players write them in."""

from simulator.poker.ranges.range import Range as Range
