"""Subsetting the course's Hangul font from Noto Sans CJK, which is ten times its size.

`python -m course_tools.authoring.hangul_font DIRECTORY`, where the directory holds
NotoSansCJK-Regular.ttc and NotoSansCJK-Bold.ttc, as Debian's fonts-noto-cjk installs them.
"""

from pathlib import Path

import typer
from fontTools import subset
from fontTools.ttLib import TTFont

from course_lib.material import HANGUL_FAMILY, HANGUL_FONTS

KOREAN_FACE = 1  # In Noto's collections.
# All 11,172 syllables, the letters that they are made of, and the space between words.
CHARACTERS = "20,1100-1112,1161-1175,11A8-11C2,3131-3163,AC00-D7A3"
_COPYRIGHT_AND_LICENCE = [0, 13, 14]


def _rename_font(font: TTFont, style: str, postscript_name: str) -> None:
    """Rename the subset, so that it is not mistaken for the full font."""
    full_name = f"{HANGUL_FAMILY} {style}"
    names = {1: HANGUL_FAMILY, 2: style, 3: postscript_name, 4: full_name, 6: postscript_name}
    for name_id, name in names.items():
        font["name"].setName(name, name_id, platformID=3, platEncID=1, langID=0x409)
    outlines = font["CFF "].cff
    outlines.fontNames = [postscript_name]
    outlines[0].FamilyName, outlines[0].FullName = HANGUL_FAMILY, full_name


def main(directory: Path) -> None:
    options = subset.Options(layout_features=[], hinting=False, name_IDs=_COPYRIGHT_AND_LICENCE)
    options.drop_tables += ["BASE", "GDEF", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
    for path in HANGUL_FONTS.values():
        style = path.stem.partition("-")[2]
        collection_path = directory / f"NotoSansCJK-{style}.ttc"
        with TTFont(collection_path, fontNumber=KOREAN_FACE, recalcTimestamp=False) as font:
            subsetter = subset.Subsetter(options)
            subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
            subsetter.subset(font)
            _rename_font(font, style, path.stem)
            font.save(path)


if __name__ == "__main__":
    typer.run(main)
