"""The compiled code: stages that deal, rank and tally a row of 256 deals at a time.

`jobs`, `loader` and `gpu` are this package's face, and do not import Numba. Everything else is
imported only when a kernel has to be compiled.
"""
