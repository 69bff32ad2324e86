"""The measured sections of docs/performance.md."""

import re
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PAGE = PROJECT / "docs/performance.md"


def rounded(number: float) -> str:
    decimals = 0 if number >= 100 else 1 if number >= 10 else 2
    return f"{number:,.{decimals}f}"


def table(*rows: list[str]) -> str:
    lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def rewrite(sections: dict[str, str]) -> None:
    """Prints each section, and puts it between its markers."""
    print("\n".join(sections.values()))
    page = PAGE.read_text("utf-8")
    for name, text in sections.items():
        opening, closing = f"<!-- {name} -->\n", f"<!-- /{name} -->"
        match = re.search(f"{opening}(.*?){closing}", page, re.DOTALL)
        if match is None:
            sys.exit(f"docs/performance.md has no section marked {opening}")
        page = page[: match.start(1)] + text + page[match.end(1):]
    PAGE.write_text(page, "utf-8")
