"""Cuts, for each language, fonts with the characters that it uses and the game's own font lacks.

Usage: python3 assets/locales/subset_fonts.py FOLDER

It needs fontTools. FOLDER has Google Fonts' static files of each family in FAMILIES, with names such as
NotoSansJP-Regular.ttf.
"""

import re
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

LOCALES = Path(__file__).parent
GAME_FONT = TTFont(LOCALES.parent / "fonts" / "Inter-Regular.ttf")
# Any other language takes Inter.
FAMILIES = {"ja": "NotoSansJP", "zh-Hans": "NotoSansSC"}


def missing(text: str) -> set[int]:
    return {ord(character) for character in text if character != "\n"} - set(GAME_FONT.getBestCmap())


def cut(source: Path, characters: set[int], target: Path) -> None:
    target.unlink(missing_ok=True)
    if not characters:
        return
    font = TTFont(source, recalcTimestamp=False)
    # The names that are kept are the font's own, its copyright and its licence's address.
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=[0, 1, 2, 4, 6, 14])
    options.drop_tables += ["BASE", "STAT", "vhea", "vmtx"]
    options.ignore_missing_unicodes = False
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    # egui places a glyph by its own font's ascent, so both fonts need the same to share a baseline.
    scale = font["head"].unitsPerEm / GAME_FONT["head"].unitsPerEm
    font["hhea"].ascent = font["OS/2"].sTypoAscender = round(GAME_FONT["hhea"].ascent * scale)
    font["hhea"].descent = font["OS/2"].sTypoDescender = round(GAME_FONT["hhea"].descent * scale)
    font["hhea"].lineGap = font["OS/2"].sTypoLineGap = 0
    font.save(target)


def main(sources: Path) -> None:
    for folder in sorted({path.parent for path in LOCALES.glob("*/*.ftl")}):
        text = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.ftl"))
        messages = re.sub(r"(?m)^#.*", "", text)
        name = "".join(re.findall(r"(?m)^language-name = (.*)", messages))
        family = FAMILIES.get(folder.name, "Inter")
        # A third weight of a large script would pass the limit on a language's download.
        weights = ["Regular", "Medium", "SemiBold"] if family == "Inter" else ["Regular", "SemiBold"]
        for weight in weights:
            cut(sources / f"{family}-{weight}.ttf", missing(messages), folder / f"{weight}.ttf")
        cut(sources / f"{family}-Medium.ttf", missing(name), folder / "Name.ttf")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
