"""The kernel that makes an alias table, from which a weighted entry is drawn in one step."""

from simulator.kernels.jobs import ALIAS_BITS, PairColumns, Workspace

_DONE = 1 << 62  # marks an entry of the table, as against a height


def pair_columns(work: Workspace, job: PairColumns) -> bool:
    """Walker's method: top each short column up from a tall one, which may then be short itself."""
    heights, tall = job.heights, 0
    for start in range(job.columns):
        short = start
        while short <= start and heights[short] < job.full:
            while not job.full < heights[tall] < _DONE:
                tall += 1
            heights[tall] -= job.full - heights[short]
            heights[short] = heights[short] << ALIAS_BITS | tall | _DONE
            short = tall
    for column in range(job.columns):  # those that are left are just full
        is_done = heights[column] >= _DONE
        heights[column] = heights[column] - _DONE if is_done else job.full << ALIAS_BITS | column
    return False
