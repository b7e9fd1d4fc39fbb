"""The stage that lets the ranking kernels, which know one board, judge a second."""

from simulator.kernels.jobs import BOARD, SwapBoards, Workspace
from simulator.kernels.lanes import load_row, store_row


def swap(work: Workspace, job: SwapBoards) -> None:
    for card in range(job.cards):
        here, there = BOARD - job.cards + card, job.first_slot + card
        first, second = load_row(work.cards, here), load_row(work.cards, there)
        store_row(work.cards, here, second)
        store_row(work.cards, there, first)
    for row in range(job.players):
        store_row(work.major, job.players + row, load_row(work.major, row))
        store_row(work.minor, job.players + row, load_row(work.minor, row))
