"""A DataFrame in, an `Axes` out. Each function draws on `ax`, or on a figure of its own."""

import lazy_loader

# The public names are those in `__init__.pyi`.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
