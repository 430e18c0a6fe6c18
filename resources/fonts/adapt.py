#!/usr/bin/env python3
"""Copies Vollkorn here with lining figures, tighter lines and no hints. Usage: adapt.py FONT.ttf..."""

import sys
from pathlib import Path

from fontTools.ttLib import TTFont

ASCENT = 0.9
DESCENT = 0.3


def adapt(source: Path) -> None:
    font = TTFont(source)
    # Qt 6.4 cannot ask for OpenType features, and Vollkorn's usual 1 reads as an I.
    for table in font["cmap"].tables:
        for digit in range(ord("0"), ord("9") + 1):
            if digit in table.cmap:
                table.cmap[digit] = table.cmap[digit].split(".")[0] + ".lf"
    em: int = font["head"].unitsPerEm
    header, metrics = font["hhea"], font["OS/2"]
    header.ascent = metrics.sTypoAscender = round(ASCENT * em)
    header.descent = metrics.sTypoDescender = -round(DESCENT * em)
    header.lineGap = metrics.sTypoLineGap = 0
    # The program draws it unhinted, so hints would only take room.
    font["glyf"].removeHinting()
    for tag in ("fpgm", "prep", "cvt "):
        if tag in font:
            del font[tag]
    font.save(Path(__file__).parent / source.name)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        adapt(Path(name))
