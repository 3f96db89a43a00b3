"""The fonts that digits are drawn from, all from Debian packages.

Run as a program, this prints the packages' names.
"""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Plane = NDArray[np.float32]

# Each package with its share of the printed digits. Most papers and apps use a plain sans-serif.
# The tests draw in fonts that are not here: see `tests/suite/scanning.rs`.
PRINTED = {
    "urw-base35": 6, "liberation2": 5, "texgyre": 4, "roboto-unhinted": 4, "inter": 4,
    "dejavu-core": 4, "open-sans": 3, "noto-core": 3, "lato": 2, "freefont-ttf": 2, "mplus": 2,
    "crosextra-carlito": 2, "adf-gillius": 2, "adf-universalis": 2, "clear-sans": 2, "cmu": 2,
    "adf-baskervald": 1, "adf-berenis": 1, "adf-switzera": 1, "adf-tribun": 1, "adf-verana": 1,
    "allerta": 1, "anonymous-pro": 1, "b612": 1, "bebas-neue": 1, "beteckna": 1, "comfortaa": 1,
    "comic-neue": 1, "courier-prime": 1, "dosis": 1, "firacode": 1, "go": 1, "hack": 1,
    "inconsolata": 1, "jetbrains-mono": 1, "junction": 1, "jura": 1, "league-spartan": 1,
    "manrope": 1, "oldstandard": 1, "opendin": 1, "oxygen": 1, "play": 1, "quicksand": 1,
    "roadgeek": 1, "roboto-slab": 1, "routed-gothic": 1, "sil-andika": 1, "sil-charis": 1,
    "tiresias": 1, "tlwg-garuda-ttf": 1, "tlwg-loma-ttf": 1, "tlwg-waree-ttf": 1, "tuffy": 1,
    "vollkorn": 1, "yanone-kaffeesatz": 1,
}  # fmt: skip
HANDWRITTEN = {
    "bwht": 5, "breip": 1, "dkg-handwriting": 2, "humor-sans": 1, "kiloji": 1, "kristi": 1,
    "seto": 1, "sjfonts": 1, "smc-chilanka": 1, "tlwg-purisa-ttf": 1, "yusei-magic": 1,
}  # fmt: skip

# Fonts to skip: symbols, other writing systems, cursive faces in the packages of printed fonts,
# and strokes too thin to see.
UNFIT = re.compile(
    r"D050000L|Symbols|Z003|chorus|Math|Hairline|Thin|Noto(?!(Sans|Serif)(Display)?-)|-ex\b"
)
SLANTED = re.compile(r"italic|oblique", re.IGNORECASE)
DIGITS = "0123456789"
# Only characters that resemble no digit.
LETTERS = "ACDEFHKMNPRUVWXYadefhkmnrsuwx+?"
# Glyphs are rendered at the size where a figure 8 is this many pixels high.
HEIGHT = 48


@dataclass(frozen=True)
class Face:
    """The glyphs of one font, cropped to their ink."""

    glyphs: dict[str, Plane]
    share: float


def _glyph(font: ImageFont.FreeTypeFont, character: str) -> Plane:
    side = int(3 * font.size)
    image = Image.new("L", (side, side))
    ImageDraw.Draw(image).text((side / 2, side / 2), character, 255, font, anchor="mm")
    return np.asarray(image.crop(image.getbbox()), np.float32) / np.float32(255)


def _glyphs(file: Path) -> dict[str, Plane]:
    """Empty if the font has no digits."""
    probe = ImageFont.truetype(file, 100)
    eight, seven = _glyph(probe, "8"), _glyph(probe, "7")
    if np.array_equal(eight, seven):
        return {}
    font = ImageFont.truetype(file, 100 * HEIGHT / eight.shape[0])
    return {character: _glyph(font, character) for character in DIGITS + LETTERS}


def load(packages: dict[str, int]) -> list[Face]:
    """The faces of the packages, with shares that add up to 1."""
    faces: list[Face] = []
    for package, share in packages.items():
        listing = subprocess.check_output(["dpkg", "-L", f"fonts-{package}"], text=True)
        files = sorted(Path(line) for line in listing.splitlines())
        fonts = [f for f in files if f.suffix in (".ttf", ".otf") and not UNFIT.search(f.name)]
        drawn = [(_glyphs(f), 0.1 if SLANTED.search(f.name) else 1.0) for f in fonts]
        drawn = [(glyphs, weight) for glyphs, weight in drawn if glyphs]
        total = sum(weight for _, weight in drawn) * sum(packages.values())
        faces += [Face(glyphs, share * weight / total) for glyphs, weight in drawn]
    return faces


if __name__ == "__main__":
    print(*(f"fonts-{package}" for package in PRINTED | HANDWRITTEN))
