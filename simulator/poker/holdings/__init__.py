"""What a hand makes of a board, and draws to, in players' words."""
