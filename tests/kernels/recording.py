"""Running stages a turn at a time from Python, to see the workspace between them."""

import numpy as np

from simulator.kernels import jobs, loader


def turns(stages):
    """Yield the workspace, as a dictionary of rows, after each turn."""
    memory = np.zeros(jobs.WORKSPACE_BYTES, np.uint8)
    parts = np.split(memory, jobs.WORKSPACE_OFFSETS[1:])
    fields = zip(jobs.Workspace._fields, parts, jobs.field_types(jobs.Workspace), strict=False)
    work = {name: part.view(element) for name, part, element in fields}
    packed = [loader._pack(stage.job) for stage in stages]

    def call(index, turn):
        entry = loader._ENTRY(loader.load(stages[index].kernel))
        return entry(memory.ctypes.data, packed[index].buffer_info()[0], turn)

    turn = 0
    while call(0, turn):
        for index in range(1, len(stages)):
            call(index, turn)
        yield work
        turn += 1


def live_deals(stages, field, rows):
    """A line for each live deal, with the first `rows` rows of one of the workspace's fields."""
    return np.concatenate(
        [work[field].reshape(-1, jobs.ROW)[:rows, work["live"] != 0].T for work in turns(stages)]
    )
