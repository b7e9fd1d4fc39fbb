"""Shove or fold between the blinds: best replies, and the equilibrium."""
