"""Hands out a GPU's kernels, each with its twin for this CPU, from the cache or by compiling."""

import hashlib
import os
import pickle
import subprocess
import sys
from functools import cache
from typing import NamedTuple

import numpy as np

from simulator.kernels import code_cache, loader
from simulator.kernels.jobs import Integers, Sample, SampleRanges, Slots, Words

ENTRY = "sample"  # the kernel's name in its PTX
THREADS, PIECE = 32, 1024  # a block is one warp, and deals so many trials of one row
CLEAR, DEAL, ADD_UP, PHASES = 0, 1, 2, 4  # a block's threads all end one phase before the next


class Shape(NamedTuple):
    """Rows of one shape share a kernel, whatever their cards and ranges."""

    slots: tuple[int, ...]  # UNKNOWN, RANGED, or 0 for any known card
    judging: tuple[loader.Stage, ...]
    players: int
    outcomes: int
    places: tuple[int, ...] = ()  # as in `SampleRanges`
    group_words: tuple[int, ...] = ()  # the second column of its `layout`


def shape_of(
    job: Sample | SampleRanges, judging: tuple[loader.Stage, ...], players: int, outcomes: int
) -> Shape:
    """From the job that would deal on the CPU. Its first row of slots stands for them all."""
    slots = tuple(np.minimum(job.slots.ravel()[: job.slot_count], 0).tolist())
    if isinstance(job, Sample):
        return Shape(slots, judging, players, outcomes)
    words = job.layout.reshape(job.groups, -1)[:, 1].tolist()
    return Shape(slots, judging, players, outcomes, tuple(job.places.tolist()), tuple(words))


class Launch(NamedTuple):
    """A kernel's parameters, 64 bits each. Deals depend on the seed, row number and piece alone."""

    slots: Slots  # (row, slot)
    numbers: Integers  # of each row
    counts: Integers  # (row, player, outcome), added to
    seed: int
    first_piece: int
    trials: int  # for each row, from the start of that piece
    patience: int = 256  # clashes for each trial, after which a row's counts are left short
    layout: Integers = np.zeros(0, np.int64)  # these four as in `SampleRanges`
    unions: Integers = np.zeros(0, np.int64)
    words: Words = np.zeros(0, np.uint32)
    aliases: Integers = np.zeros(0, np.int64)
    shared: Words = np.zeros(0, np.uint32)  # a block's counts; a GPU has its own memory for them
    turns: int = 0  # that the twin takes

    @property
    def blocks(self) -> int:
        return len(self.slots) * -(-self.trials // PIECE)


class Kernel(NamedTuple):
    name: str
    ptx: bytes  # with no closing NUL
    twin: bytes

    def run_on_cpu(self, launch: Launch) -> None:
        """Add to `launch.counts` just what a GPU must."""
        loader.prepare([])  # which refuses if no code can run here
        loader.load(self.name, self.twin)
        shared, turns = np.empty(launch.counts[0].size, np.uint32), launch.blocks * PHASES * THREADS
        loader.run([loader.Stage(self.name, launch._replace(shared=shared, turns=turns))])


@cache
def kernel_for(shape: Shape) -> Kernel:
    name = f"gpu.{hashlib.sha256(repr(shape).encode()).hexdigest()[:32]}"
    if not (code := code_cache.read(name)):
        loader.announce()
        code_cache.save(name, code := _compile(shape))
    return Kernel(name, *code.split(b"\0", 1))


def _compile(shape: Shape) -> bytes:
    """In a new process, since the lane count and Numba's and LLVM's options last as long as one."""
    settings = {"SIMULATOR_LANES": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    settings |= {"NUMBA_OPT": "1", "NUMBA_LOOP_VECTORIZE": "0"}  # not to shape it for the CPU
    command, job = [sys.executable, "-Pm", f"{__package__}.gpu_compiler"], pickle.dumps(shape)
    done = subprocess.run(command, input=job, env=os.environ | settings, capture_output=True)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise loader.CompileError(f"Cannot compile for the GPU (status {done.returncode}): {cause}")
    return done.stdout.partition(b"\0")[2]  # after anything that Python's start-up printed
