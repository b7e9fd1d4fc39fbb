"""Write docs/reference.md from the docstrings: python -m simulator.generate.reference"""

import inspect
import textwrap
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import simulator
from simulator import jit, play, plots
from simulator.files.exports import whole_file

PAGE = Path("docs", "reference.md")
_WIDTH = 100
_INTRODUCTION = """\
# Python reference

Every public name, with its docstring. `help()` shows the same text, and the types of the arguments.
`python -m simulator.generate.reference` writes this page.
"""


def reference() -> str:
    parts = [_INTRODUCTION]
    for package in simulator, jit, plots, play:
        parts.append(f"## {package.__name__}\n")
        for name in sorted(package.__all__, key=str.lower):
            parts += _entries(name, getattr(package, name))
    return "\n".join(parts)


def _entries(name: str, thing: Any) -> Iterator[str]:
    if not callable(thing):
        yield f"### {name}\n\nAn array of shape {thing.shape}: see [Arrays](arrays.md).\n"
        return
    yield f"### {name}\n\n{_block(name, thing)}"
    for member, value in vars(thing).items() if inspect.isclass(thing) else ():
        if member.startswith("_"):
            continue
        if isinstance(value, property | cached_property):
            yield _fenced(f"{name}.{member}", inspect.cleandoc(value.__doc__ or ""))
        elif inspect.isfunction(value) or isinstance(value, classmethod | staticmethod):
            yield _block(f"{name}.{member}", getattr(thing, member))


def _block(name: str, thing: Any) -> str:
    text = inspect.cleandoc(thing.__doc__ or "")
    text = "" if text.startswith(f"{name}(") else text  # what Python writes for a dataclass
    return _fenced(_call(name, thing), text)


def _fenced(heading: str, text: str) -> str:
    return "```text\n" + "\n\n".join(filter(None, [heading, text])) + "\n```\n"


def _call(name: str, thing: Any) -> str:
    """The name and the parameters, without their types. A class that users never make has none."""
    if inspect.isclass(thing):
        thing = vars(thing).get("__init__") or vars(thing).get("__new__")
        thing = getattr(thing, "__func__", thing)
        if not inspect.isfunction(thing) or thing.__module__ == "typing" or _is_generated(thing):
            return name
    given = inspect.signature(thing).parameters.values()
    untyped = [p.replace(annotation=p.empty) for p in given if p.name not in ("self", "cls")]
    if any(parameter.name.startswith("_") for parameter in untyped):
        return name
    call = f"{name}{inspect.Signature(untyped)}"
    return textwrap.fill(call, _WIDTH, subsequent_indent="    ", break_on_hyphens=False)


def _is_generated(function: Any) -> bool:
    """By a dataclass or a named tuple, and not written in a file."""
    return not function.__code__.co_filename.endswith(".py")


if __name__ == "__main__":
    with whole_file(PAGE) as file:
        file.write(reference().encode())
