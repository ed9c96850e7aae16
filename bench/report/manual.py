"""Puts a part's tables between its markers in a page of the manual."""

import re


def replace_section(page: str, name: str, text: str) -> str:
    start, end = f"<!-- bench/run {name} -->", "<!-- end -->"
    # A lost end marker must not let one section swallow the prose up to the next one's.
    pattern = re.compile(f"{re.escape(start)}(?:(?!<!-- bench/run ).)*?{re.escape(end)}", re.DOTALL)
    rewritten, count = pattern.subn(lambda _: f"{start}\n{text}\n{end}", page)
    if count != 1:
        raise ValueError(f"expected one pair of markers {start} and {end}, but found {count}")
    return rewritten
