"""Running stages a turn at a time from Python, to see the table between them."""

import numpy as np

from simulator.kernels import jobs, loader


def turns(stages):
    """Yield the table, as a dictionary of rows, after each turn."""
    memory = np.zeros(jobs.TABLE_BYTES, np.uint8)
    parts = np.split(memory, jobs.TABLE_OFFSETS[1:])
    fields = zip(jobs.Table._fields, parts, jobs.field_types(jobs.Table), strict=False)
    table = {name: part.view(element) for name, part, element in fields}
    packed = [loader._pack(stage.job) for stage in stages]

    def call(index, turn):
        entry = loader._ENTRY(loader.load(stages[index].kernel))
        return entry(memory.ctypes.data, packed[index].buffer_info()[0], turn)

    turn = 0
    while call(0, turn):
        for index in range(1, len(stages)):
            call(index, turn)
        yield table
        turn += 1


def live_deals(stages, field, rows):
    """A line for each live deal, with the first `rows` rows of one of the table's fields."""
    return np.concatenate(
        [table[field].reshape(-1, jobs.ROW)[:rows, table["live"] != 0].T for table in turns(stages)]
    )
