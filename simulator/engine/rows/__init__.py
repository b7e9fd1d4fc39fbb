"""`equity_many`: the hero's equity in each row of arrays of cards."""
