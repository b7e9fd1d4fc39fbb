"""Eight SFC64 generators side by side: 512 random bits a step."""

from typing import TypeAlias

from simulator.kernels.jobs import ROW, Seeds
from simulator.kernels.lanes import Lanes, inline, loader, storer

Generator: TypeAlias = tuple[Lanes, Lanes, Lanes, Lanes]  # a, b, c and the counter

_load, _store = loader(min(8, ROW)), storer(min(8, ROW))


@inline
def seed_generator(state: Seeds, seed: Seeds) -> None:
    """The seed is a hash already, so the generators need no warming up."""
    for word in range(3):
        _store(state, word, _load(seed, word))
    _store(state, 3, 1)


@inline
def resume(state: Seeds) -> Generator:
    return _load(state, 0), _load(state, 1), _load(state, 2), _load(state, 3)


@inline
def suspend(state: Seeds, generator: Generator) -> None:
    a, b, c, counter = generator
    _store(state, 0, a)
    _store(state, 1, b)
    _store(state, 2, c)
    _store(state, 3, counter)


@inline
def step(generator: Generator) -> tuple[Generator, Lanes]:
    """The next state, and a 64-bit word from each generator."""
    a, b, c, counter = generator
    words = a + b + counter
    return (b ^ (b >> 11), c + (c << 3), ((c << 24) | (c >> 40)) + words, counter + 1), words
