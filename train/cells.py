"""Synthesises training data: images of single cells as in a photo or screenshot, with labels."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

import fonts
import pen
from fonts import HEIGHT, Face, Plane

# The width of a cell in pixels: as it is drawn, and as the network's input.
DRAWN, SEEN = 64, 32
# The content classes other than the digits 1 to 9. Pencil marks count as NOTHING.
NOTHING, OTHER = 0, 10


@dataclass
class Truth:
    content: int = NOTHING
    by_hand: bool = False
    # Quarter turns, anticlockwise.
    turns: int = 0
    # The height that a figure 8 would have at this font size, in cells.
    height: float = 0.0


def normalise(patch: Plane, least_contrast: float) -> Plane:
    """Scales the background to 0 and the ink to about 1, like `src/scan/look/cell_image.rs`."""
    patch = patch - np.float32(np.median(patch[4:28, 4:28]))
    middle = patch[7:25, 7:25]
    contrast = max(float(np.sort(np.abs(middle), axis=None)[-6]), least_contrast)
    sign = 1.0 if float((middle**3).sum()) > 0 else -1.0
    return np.asarray(np.clip(patch * (sign / contrast), -2, 2), np.float32)


class Painter:
    def __init__(self, random: Generator) -> None:
        self.random = random
        self.printed, self.written = fonts.load(fonts.PRINTED), fonts.load(fonts.HANDWRITTEN)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def face(self, faces: list[Face]) -> Face:
        mark = self.random.random()
        for face in faces:
            mark -= face.share
            if mark < 0:
                return face
        return faces[-1]

    def hand_digit(self, value: int) -> Plane:
        if self.chance(0.3):
            return self.face(self.written).glyphs[str(value)]
        return pen.digit(value, self.random)

    def place(self, glyph: Plane, height: float, x: float, y: float, tilt: float) -> Plane:
        """Draws a glyph centred at (x, y), rotated and slanted by up to about `tilt` radians.

        `height`, `x` and `y` are in cells.
        """
        shrink = min(1.0, 1.5 * height * DRAWN / HEIGHT)
        size = [max(1, round(side * shrink)) for side in glyph.shape[::-1]]
        small = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
        turn, slant = self.random.normal(0, tilt / 2, 2)
        stretch = self.random.uniform(0.82, 1.18)
        linear = np.array([[stretch, slant - turn], [turn, 1]]) * height * DRAWN / HEIGHT / shrink
        shift = np.array([x, y]) * DRAWN - 0.5 - linear @ (np.array(size) - 1) / 2
        placed = cv2.warpAffine(small, np.column_stack([linear, shift]), (DRAWN, DRAWN))
        return np.asarray(placed, np.float32)

    def figure(self, glyph: Plane, truth: Truth) -> Plane:
        """Draws a glyph near the cell's centre at a random height, and records that in `truth`."""
        low, high = (0.2, 0.85) if self.chance(0.25) else (0.32, 0.68)
        truth.height = self.random.uniform(low, high)
        stray = (0.075 if truth.by_hand else 0.055) * min(1.0, (1 - truth.height) * 2.2)
        stray *= 1.8 if self.chance(0.1) else 1
        x, y = 0.5 + np.clip(self.random.normal(0, stray, 2), -0.18, 0.18)
        if self.chance(0.25):
            glyph = np.pad(glyph, 2)
            alter = cv2.dilate if self.chance(0.6) else cv2.erode
            altered = np.asarray(alter(glyph, np.ones((3, 3), np.uint8)), np.float32)
            glyph = np.asarray(0.3 * glyph + 0.7 * altered, np.float32)
        return self.place(glyph, truth.height, x, y, 0.2 if truth.by_hand else 0.06)

    def pencil_marks(self) -> Plane:
        random, by_hand, face = self.random, self.chance(0.35), self.face(self.printed)
        values = sorted(random.permutation(9)[: random.choice([1, 2, 2, 3, 3, 4, 5, 7, 9])])
        height = random.uniform(0.13, 0.27) + 0.05 * by_hand * random.random()
        if self.chance(0.55):
            step = random.uniform(0.25, 0.34)
            values = [0] if values == [4] else values
            spots = [(0.5 + (v % 3 - 1) * step, 0.5 + (v // 3 - 1) * step) for v in values]
        else:
            step = height * random.uniform(0.7, 1.1)
            across = min(len(values), max(2, int(0.85 / step)))
            rows = -(-len(values) // across)
            centred = len(values) > 1 and self.chance(0.5)
            left = 0.5 - step * (across - 1) / 2 if centred else 0.1 + step / 2
            top = 0.5 - height * 0.6 * (rows - 1) if centred else 0.08 + height / 2
            spots = [
                (left + k % across * step, top + k // across * height * 1.2)
                for k in range(len(values))
            ]
        layer = np.zeros((DRAWN, DRAWN), np.float32)
        for value, (x, y) in zip(values, spots, strict=True):
            glyph = self.hand_digit(value + 1) if by_hand else face.glyphs[str(value + 1)]
            layer = np.maximum(layer, self.place(glyph, height, x, y, 0.25 * by_hand))
        return layer

    def other(self) -> Plane:
        """A letter, a number of two digits, a blot or a digit struck out."""
        random, glyphs = self.random, self.face(self.printed).glyphs
        kind = random.random()
        if kind < 0.35:
            return glyphs[fonts.LETTERS[random.integers(len(fonts.LETTERS))]]
        if kind < 0.65:
            pair = [glyphs[str(random.integers(1, 3))], glyphs[str(random.integers(10))]]
            tall = max(glyph.shape[0] for glyph in pair)
            return np.hstack([np.pad(g, ((tall - g.shape[0], 0), (3, 3))) for g in pair])
        if kind < 0.8:
            blot = np.zeros((HEIGHT, HEIGHT), np.float32)
            axes = [int(axis) for axis in random.integers(15, 24, 2)]
            cv2.ellipse(blot, (24, 24), axes, random.uniform(0, 180), 0, 360, 1.0, -1)
            return blot
        return pen.scribble(random)

    def content(self) -> tuple[Plane, Truth]:
        truth, kind = Truth(), self.random.random()
        value = int(self.random.integers(1, 10))
        if kind < 0.15:
            return np.zeros((DRAWN, DRAWN), np.float32), truth
        if kind < 0.23:
            return self.pencil_marks(), truth
        if kind < 0.27:
            truth.content = OTHER
            return self.figure(self.other(), truth), truth
        truth.content, truth.by_hand = value, kind < 0.45
        glyph = (
            self.hand_digit(value) if truth.by_hand else self.face(self.printed).glyphs[str(value)]
        )
        layer = self.figure(glyph, truth)
        if self.chance(0.05):
            label = self.face(self.printed).glyphs[str(self.random.integers(10))]
            layer = np.maximum(layer, self.place(label, 0.17, 0.16, 0.17, 0))
        truth.turns = int(self.random.integers(1, 4)) if self.chance(0.14) else 0
        return layer, truth

    def surroundings(self) -> Plane:
        """The lines around a cell, neighbours of another tone, and lines that cross it."""
        random = self.random
        layer = np.zeros((DRAWN, DRAWN), np.float32)
        along, across = np.mgrid[0:DRAWN, 0:DRAWN].astype(np.float32)
        strength = random.uniform(0.1, 1.3) * (-1 if self.chance(0.12) else 1)
        for _ in range(4):
            depth = across - random.normal(0, 2.4) - (along - DRAWN / 2) * random.normal(0, 0.02)
            half_width = random.uniform(1.5, 5) if self.chance(0.3) else random.uniform(0.3, 1.5)
            line = np.clip(half_width + 0.5 - np.abs(depth), 0, 1)
            if self.chance(0.2):
                line = np.clip(half_width + 0.5 - depth, 0, 1)
            if self.chance(0.9):
                layer += (strength * random.uniform(0.7, 1.4) - layer) * line
            layer = np.rot90(layer).copy()
        for _ in range(2):
            if self.chance(0.07):  # A fold, or the diagonal of a variant.
                angle = random.integers(4) * np.pi / 4 + random.normal(0, 0.05)
                offset = random.normal(0, 12) if self.chance(0.6) else 0
                away = (across - 31.5) * np.cos(angle) + (along - 31.5) * np.sin(angle) - offset
                layer += random.uniform(-0.2, 0.4) * np.exp(-((away / random.uniform(0.6, 3)) ** 2))
        if self.chance(0.04):  # A cursor, or a ring.
            inset, tone = int(random.integers(2, 7)), random.uniform(0.3, 1)
            if self.chance(0.7):
                cv2.rectangle(layer, (inset, inset), (63 - inset, 63 - inset), tone, 2)
            else:
                cv2.circle(layer, (32, 32), 33 - inset, tone, 2)
        return layer

    def paper(self) -> Plane:
        """Uneven light, a shadow's edge, smudges, specks, and print that shows through the page."""
        random = self.random
        coarse = random.normal(0, random.uniform(0, 0.13), (random.integers(2, 5),) * 2)
        layer = np.asarray(cv2.resize(coarse, (DRAWN, DRAWN)), np.float32)
        y, x = np.mgrid[0:DRAWN, 0:DRAWN].astype(np.float32)
        if self.chance(0.1):
            angle = random.uniform(0, 2 * np.pi)
            away = (x - 32) * np.cos(angle) + (y - 32) * np.sin(angle) - random.normal(0, 16)
            layer += random.uniform(0.1, 0.55) * np.tanh(away / random.uniform(2, 16))
        if self.chance(0.12):
            away = np.hypot(x - random.uniform(8, 56), y - random.uniform(8, 56))
            blotches = cv2.resize(random.random((random.integers(4, 12),) * 2), (DRAWN, DRAWN))
            reach = np.exp(-((away / random.uniform(5, 20)) ** 2))
            layer += random.uniform(0.2, 0.75) * reach * np.asarray(blotches, np.float32)
        if self.chance(0.3):
            glyphs, height = self.face(self.printed).glyphs, random.uniform(0.2, 0.9)
            behind = np.zeros_like(layer)
            for character in random.choice(list(glyphs), random.integers(1, 5)):
                left, top = random.random(2)
                behind = np.maximum(behind, self.place(glyphs[character], height, left, top, 0.1))
            blurred = cv2.GaussianBlur(behind[:, ::-1], (0, 0), random.uniform(0.7, 2))
            layer += random.uniform(0.03, 0.22) * np.asarray(blurred, np.float32)
        for _ in range(random.integers(1, 4) if self.chance(0.15) else 0):
            spot = [int(place) for place in random.integers(0, DRAWN, 2)]
            cv2.circle(layer, spot, int(random.integers(0, 4)), random.uniform(-0.3, 1), -1)
        return layer

    def cell(self) -> tuple[Plane, Truth]:
        random = self.random
        ink, truth = self.content()
        is_photo = self.chance(0.72)
        if is_photo and self.chance(0.2):  # Worn print.
            ink = ink * np.asarray(
                cv2.resize(random.uniform(0.4, 1, (9, 9)), ink.shape), np.float32
            )
        height = truth.height or random.uniform(0.3, 0.6)
        blur = height * DRAWN * random.uniform(0.01, 0.125 if self.chance(0.5) else 0.06)
        blur = blur if is_photo else 0.3
        # The contrast of a stroke after blurring. Paper defects and grain are scaled by it.
        left = min(1.0, 0.065 * height * DRAWN / blur)
        if truth.content != NOTHING:
            left = float(cv2.GaussianBlur(ink, (0, 0), blur).max())
        drawn = np.asarray(ink + self.surroundings() * (1 - ink), np.float32)
        if is_photo:
            drawn = drawn + self.paper() * np.float32(left)
        shake = random.uniform(0.6, 1.25, 2) * blur
        image = cv2.GaussianBlur(drawn, (0, 0), shake[0], sigmaY=shake[1])

        side = int(random.integers(max(15, int(7 / height)), 56))
        image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)
        if is_photo:
            grain = random.standard_normal((side, side)) * left * random.uniform(0.005, 0.11)
            image = image + cv2.GaussianBlur(grain, (0, 0), random.uniform(0.3, 1))
            if self.chance(0.4):
                image = image + random.uniform(0, 1.2) * (
                    image - cv2.GaussianBlur(image, (0, 0), 2)
                )
        if self.chance(0.5):
            levels = random.uniform(45, 160)
            bytes_ = np.clip(200 - image * levels, 0, 255).astype(np.uint8)
            quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(45, 96))]
            decoded = cv2.imdecode(cv2.imencode(".jpg", bytes_, quality)[1], cv2.IMREAD_GRAYSCALE)
            image = (200 - np.asarray(decoded, np.float32)) / levels
        seen = np.asarray(cv2.resize(image, (SEEN, SEEN)), np.float32)
        # The scanner's minimum contrast is half that of the grid's clear digits. This digit may be
        # fainter than those, so the minimum sometimes exceeds its own contrast.
        least = left * (random.uniform(0.4, 0.9) if self.chance(0.8) else random.uniform(0.9, 1.9))
        return normalise(np.rot90(seen, truth.turns), least), truth
