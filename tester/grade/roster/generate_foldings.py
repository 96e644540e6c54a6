"""Writes the table with which spelling.cpp folds a character, from Python's Unicode data. Usage: OUTPUT"""

import re
import sys
import unicodedata
from pathlib import Path

HANGUL_SYLLABLES = range(0xAC00, 0xD7A4)  # these come apart by arithmetic
STROKE = "\u0338"


def folded(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf":  # invisible, such as a zero-width space
        return ""
    if category == "Pd":
        return "-"
    # Unicode does not take ø, ł and đ apart, but people type them as o, l and d.
    if stroked := re.fullmatch(r"LATIN \w+ LETTER (\w) WITH STROKE", unicodedata.name(character, "")):
        return stroked[1].lower() + STROKE
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    if parts != character:
        return "".join(map(folded, parts))
    return " " if category[0] in "PZ" and not character.isascii() else character


def main(output: Path) -> None:
    rows = []
    for code in range(0x30000):
        if code in HANGUL_SYLLABLES or unicodedata.category(chr(code)) in ("Cn", "Co", "Cs"):
            continue
        if (parts := folded(chr(code))) != chr(code):
            escaped = "".join(f"\\x{ord(part):x}" for part in parts)
            rows.append(f'{{{code:#x}, U"{escaped}"}},\n')
    output.write_text("".join(rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
