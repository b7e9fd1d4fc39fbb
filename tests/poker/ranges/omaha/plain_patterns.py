"""Omaha patterns matched the obvious way: try each card of the hand in each place."""

from itertools import permutations

RANKS, SUITS = "23456789TJQKA", "cdhs"
RANK_LISTS = {"[T+]": "TJQKA", "[2-5]": "2345", "[A,7-8]": "A78", "[4-]": "234", "*": RANKS}


def matches(pattern, hand):
    """`pattern` is a list of (rank, suit) as typed, and `hand` one of cards such as "As"."""
    return any(_fits(pattern, cards) for cards in permutations(hand, len(pattern)))


def _fits(pattern, cards):
    ranks, suits = {}, {}
    for (wanted_rank, wanted_suit), (rank, suit) in zip(pattern, cards, strict=True):
        if wanted_rank in RANK_LISTS:
            if rank not in RANK_LISTS[wanted_rank]:
                return False
        elif not _bind(ranks, wanted_rank, rank, RANKS):
            return False
        if wanted_suit and not _bind(suits, wanted_suit, suit, SUITS):
            return False
    return all(len(set(bound.values())) == len(bound) for bound in (ranks, suits))


def _bind(bound, letter, value, literals):
    """A rank or suit stands for itself, and a variable for what it met first."""
    return bound.setdefault(letter, letter if letter in literals else value) == value
