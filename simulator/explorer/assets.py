"""The page's files, as both the server and the widget hand them out."""

from pathlib import Path

PAGE = Path(__file__).with_name("page")


def texts(pattern: str) -> dict[str, str]:
    return {file.name: file.read_text("utf-8") for file in sorted(PAGE.glob(pattern))}


def stylesheet() -> str:
    return "\n".join(texts("*.css").values())
