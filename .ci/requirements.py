"""Print what the product and its tests need under an emulator, one requirement a line."""

import re
import tomllib
from pathlib import Path

LEFT_OUT = (
    "anywidget|distributed|import-linter|ipykernel|jupyterlab|nbclient|nbformat|playwright|ruff"
    "|cuda-bindings|nvidia-cuda-nvcc|polars|pyarrow|pyright"
)

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
    "project"
]
for requirement in project["dependencies"] + project["optional-dependencies"]["dev"]:
    if not re.match(LEFT_OUT, requirement):
        print(requirement)
