"""Poker in plain Python: cards, games, hand ranking and the `Spot` that a question is about."""
