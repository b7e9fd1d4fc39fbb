"""A program that reads a pickled `Shape`, and writes its PTX and its twin, each after a NUL.

The shape is a constant in the code, so once the loops are unrolled a deal stays in registers.
"""

import pickle
import re
import sys
from collections import namedtuple
from collections.abc import Callable
from functools import reduce
from typing import Any

import llvmlite.binding as llvm
import numpy as np
from numba import types

from simulator.kernels import compiler
from simulator.kernels.dealing import find_cards, find_positions
from simulator.kernels.gpu import ADD_UP, CLEAR, DEAL, ENTRY, PHASES, PIECE, THREADS, Launch, Shape
from simulator.kernels.jobs import ALIAS_BITS, RANGED, WORKSPACE_BYTES, Integers, Workspace
from simulator.kernels.lanes import Lanes, inline, largest, primitive, store_row
from simulator.kernels.loader import Stage
from simulator.kernels.random_bits import resume, step, suspend
from simulator.kernels.range_sampling import ALIASES, ENTRIES, FIELDS, UNIONS, WORDS, scale


def _emit_add(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    value = context.cast(builder, args[2], signature.args[2], signature.args[0].dtype)
    builder.atomic_rmw("add", builder.gep(args[0], [args[1]]), value, "monotonic")
    return context.get_dummy_value()


_atomic_add = primitive(lambda *_: types.none, _emit_add)
#: What `dealing` uses of a workspace, so that `order` can be a constant.
_Deck = namedtuple("_Deck", ["cards", "positions", "order"])


@inline
def random_word(work: Workspace) -> Lanes:
    generator, word = step(resume(work.generator))
    suspend(work.generator, generator)
    return word


@inline
def attempt_ranges(work: Workspace, job: Launch, group_words: Integers, used: int) -> bool:
    """Draw each group's words of cards into `work.groups`. False if any card is wanted twice."""
    clashes = filled = 0
    for group in range(len(group_words)):
        at = group * FIELDS
        entries, aliases = job.layout[at + ENTRIES], job.layout[at + ALIASES]
        whole, fraction = scale(random_word(work), entries)
        pick = largest(whole)  # of one lane
        if aliases >= 0 and largest(fraction) >= job.aliases[aliases + pick] >> ALIAS_BITS:
            pick = job.aliases[aliases + pick] & (2**ALIAS_BITS - 1)
        cards = job.unions[job.layout[at + UNIONS] + pick]
        clashes, used = clashes | (used & cards), used | cards
        for word in range(group_words[group]):
            work.groups[filled] = job.words[job.layout[at + WORDS] + word * entries + pick]
            filled += 1
    return clashes == 0


@inline
def draw_positions(work: Workspace, first: int, end: int) -> None:
    """A word, as a fraction of 1, gives four positions: evenly to one part in 10**12."""
    for start in range(first, end, 4):
        word = random_word(work)
        for draw in range(start, min(start + 4, end)):
            store_row(work.positions, draw, scale(word, 52 - draw)[0])
            word *= 52 - draw


def _then(earlier: Any, stage: Stage) -> Any:
    kernel, job = inline(compiler.kernel_named(stage.kernel)), stage.job
    return inline(lambda work: (earlier(work), kernel(work, job))[1])


def thread_for(shape: Shape) -> Callable[[Workspace, Launch], bool]:
    """A first stage, whose turn counts blocks, then phases, then threads."""
    order = np.argsort(np.array(shape.slots) % 3, kind="stable")  # known, ranged, unknown
    slots, known = len(order), shape.slots.count(0)
    chosen, players, outcomes = known + shape.slots.count(RANGED), shape.players, shape.outcomes
    places, group_words = np.array(shape.places, np.int64), np.array(shape.group_words, np.int64)
    judge = reduce(_then, shape.judging, inline(lambda work: None))

    @inline
    def deal(work: Workspace, job: Launch, row: int, piece: int, lane: int) -> None:
        state, stream = work.generator, (job.first_piece + piece) * THREADS + lane
        state[0], state[1], state[2], state[3] = job.seed, job.numbers[row], stream, 1
        for _ in range(18):  # SFC64's own way to start from three plain numbers
            random_word(work)
        used, patience = 0, job.patience * PIECE // THREADS
        deck: Any = _Deck(work.cards, work.positions, order)
        for draw in range(known):
            card = job.slots[row * slots + order[draw]]
            work.cards[order[draw]], used = card, used | 1 << card
        find_positions(deck, 0, known)
        for _ in range(lane, min(PIECE, job.trials - piece * PIECE), THREADS):
            while not attempt_ranges(work, job, group_words, used):
                if (patience := patience - 1) < 0:
                    return
            for draw in range(known, chosen):
                place = places[order[draw]]
                work.cards[order[draw]] = work.groups[place >> 2] >> 8 * (place & 3) & 255
            find_positions(deck, known, chosen)
            draw_positions(work, chosen, slots)
            find_cards(deck, chosen, slots)
            judge(work)
            for player in range(players):
                _atomic_add(job.shared, player * outcomes + work.outcomes[player], 1)

    def thread(work: Workspace, job: Launch) -> bool:
        block, phase = divmod(work.turn // THREADS, PHASES)
        row, piece = divmod(block, (job.trials + PIECE - 1) // PIECE)
        if phase == DEAL:
            deal(work, job, row, piece, work.turn % THREADS)
        for cell in range(work.turn % THREADS, players * outcomes, THREADS):
            if phase == CLEAR:
                job.shared[cell] = 0
            elif phase == ADD_UP and job.shared[cell]:
                _atomic_add(job.counts, row * players * outcomes + cell, job.shared[cell])
        return work.turn + 1 < job.turns

    return thread


def ptx(text: str, cells: int) -> bytes:
    """For Turing and every later card, whose driver compiles it further."""
    fields = range(len(Launch._fields))
    stores = "%at{0} = getelementptr i64, ptr %job, i64 {0} store i64 %field{0}, ptr %at{0}\n"
    phases = """%turn{0} = or i64 %turn, {0}
        call i64 @entry(ptr %work, ptr %job, i64 %turn{0}) alwaysinline
        call void @llvm.nvvm.bar.warp.sync(i32 -1)\n"""
    # Numba has marked loops and calls that are not worth unrolling or inlining on a CPU.
    text = re.sub(r", !llvm\.loop !\d+", "", text).replace("noinline", "nounwind")
    text += f"""
    @shared = internal addrspace(3) global [{cells} x i32] undef
    define ptx_kernel void @{ENTRY}({", ".join(f"i64 %field{n}" for n in fields)}) {{
        %work = alloca [{WORKSPACE_BYTES} x i8], align 8
        store [{WORKSPACE_BYTES} x i8] zeroinitializer, ptr %work
        %job = alloca [{len(fields)} x i64]
        {"".join(map(stores.format, fields))}
        store ptr addrspacecast (ptr addrspace(3) @shared to ptr), ptr %at{fields[-2]}
        %lane = call i32 @llvm.nvvm.read.ptx.sreg.laneid()
        %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
        %wide_lane = zext i32 %lane to i64
        %wide_block = zext i32 %block to i64
        %first = mul i64 %wide_block, {PHASES * THREADS}
        %turn = or i64 %first, %wide_lane
        {"".join(phases.format(phase * THREADS) for phase in (CLEAR, DEAL, ADD_UP))}
        ret void
    }}"""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    llvm.set_option("", "--unroll-threshold=100000")
    llvm.set_option("", "--inline-threshold=100000")
    target = llvm.Target.from_triple("nvptx64-nvidia-cuda")
    machine = target.create_target_machine(cpu="sm_75", features="+ptx64", opt=3)
    return str(machine.emit_assembly(compiler.optimised(text, ENTRY, machine, rounds=3))).encode()


if __name__ == "__main__":
    wanted = pickle.load(sys.stdin.buffer)
    code = compiler.llvm_text(thread_for(wanted))
    twin = compiler.object_code(code)  # before `ptx` changes LLVM's options
    sys.stdout.buffer.write(b"\0".join([b"", ptx(code, wanted.players * wanted.outcomes), twin]))
