"""Monte Carlo: who deals, and how many blocks of trials."""
