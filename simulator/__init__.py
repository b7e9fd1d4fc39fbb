"""How often does this hand win?

>>> from simulator import simulate
>>> round(simulate("AsKs", villains=2, trials=1e6, seed=1).equity, 2)
0.51
"""

import lazy_loader

__version__ = "0.3.0"

# The names are listed in __init__.pyi, and each is imported when it is first used.
__getattr__, __dir__, _names = lazy_loader.attach_stub(__name__, __file__)
# `import *` must load neither Numba nor matplotlib.
__all__ = [name for name in _names if name not in ("jit", "plots")]
