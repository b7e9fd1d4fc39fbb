"""Rows of text, the first of them a header, laid out as plain text or as HTML."""

from collections.abc import Sequence
from html import escape


def as_text(rows: Sequence[Sequence[str]], left_aligned: int) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if column < left_aligned else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]


def as_html(rows: Sequence[Sequence[str]], caption: str) -> str:
    def line(row: Sequence[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in row)}</tr>"

    head, *body = rows
    return (
        f"<table>{html_caption(caption)}<thead>{line(head, 'th')}</thead>"
        f"<tbody>{''.join(line(row, 'td') for row in body)}</tbody></table>"
    )


def html_caption(text: str) -> str:
    return f'<caption style="caption-side:bottom;overflow-wrap:anywhere">{escape(text)}</caption>'
