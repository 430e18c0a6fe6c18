#!/usr/bin/env python3
"""Usage: adapt.py FONT.ttf...

Copies Vollkorn here with lining figures, tighter lines and fewer glyphs, and prints the letter
widths for src/core/drawing/lettering.cpp.
"""

import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

ASCENT = 0.9
DESCENT = 0.3
# Latin, Greek, Cyrillic and punctuation.
BLOCKS = (range(0x20, 0x180), range(0x218, 0x21C), range(0x384, 0x492), range(0x2010, 0x2027))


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
    # Every exported page and SVG carries the font, so it keeps only what the program draws.
    subsetter = Subsetter(Options(layout_features=["kern"], hinting=False, name_IDs=["*"]))
    subsetter.populate(unicodes=[code for block in BLOCKS for code in block])
    subsetter.subset(font)
    font.save(Path(__file__).parent / source.name)
    glyphs = font.getBestCmap()
    print(source.name, [font["hmtx"][glyphs[code]][0] * 1000 // em for code in range(32, 127)])


if __name__ == "__main__":
    for name in sys.argv[1:]:
        adapt(Path(name))
