"""Other libraries' arrays, such as PyTorch's tensors, as NumPy's."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def as_array(values: Any) -> NDArray[Any]:
    """NumPy refuses a tensor that needs gradients, is on a GPU or holds bfloat16."""
    if hasattr(values, "itercolumns"):
        return np.column_stack([as_array(column) for column in values.itercolumns()])
    if hasattr(values, "to_pylist") and values.null_count:
        return np.fromiter(values.to_pylist(), object)  # Arrow fills a category's gaps with others
    try:
        return np.asarray(values)
    except (TypeError, RuntimeError):
        is_tensor = hasattr(values, "tolist")
        return np.asarray(values.tolist() if is_tensor else [as_array(row) for row in values])


def as_rows(values: Any) -> NDArray[Any]:
    """A column of lists, as polars, Arrow and pandas hold rows, gains an axis."""
    array = as_array(values)
    is_nested = array.dtype == object and array.ndim == 1 and array.size and np.ndim(array[0])
    return as_array(array.tolist()) if is_nested else array
