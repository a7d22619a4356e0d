#!/usr/bin/python3
"""Turn a folder of plain-text pixel art into PNG files.

FOLDER/palette.txt has a line for each colour: a character, then #rrggbb or
#rrggbbaa. Every other NAME.txt becomes NAME.png, and so does a subfolder NAME,
whose text files are read in name order. Lines starting with // are comments.

    draw stand step     names the grids that follow, side by side
    .kk. .kk.
    k..k .k.k
    row stand ~step     adds a row to the picture; ~ mirrors a grid
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageColor

Palette = dict[str, bytes]
Grid = list[bytes]  # RGBA, an item for each line of pixels


def read_lines(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Yield the place and the words of each line that says something."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        words = line.split()
        if words and not words[0].startswith("//"):
            yield f"{path}:{number}", words


def read_palette(path: Path, errors: list[str]) -> Palette:
    palette: Palette = {}
    for place, words in read_lines(path):
        try:
            colour = ImageColor.getcolor(words[1], "RGBA")
        except (IndexError, ValueError):
            colour = None
        if len(words[0]) != 1 or not isinstance(colour, tuple):
            errors.append(f"{place}: error: expected a character and #rrggbb")
        elif words[0] in palette:
            errors.append(f"{place}: error: '{words[0]}' is already a colour")
        else:
            palette[words[0]] = bytes(colour)
    return palette


class Sheet:
    """One picture, built up line by line. A bad line raises ValueError."""

    def __init__(self, palette: Palette) -> None:
        self.palette = palette
        self.grids: dict[str, Grid] = {}
        self.drawing: list[Grid] = []
        self.rows: list[list[Image.Image]] = []

    def read(self, words: list[str]) -> None:
        if words[0] == "draw":
            self.start_grids(words[1:])
        elif words[0] == "row":
            if len(words) == 1:
                raise ValueError("'row' needs the name of a grid")
            self.rows.append([self.grid_image(word) for word in words[1:]])
        else:
            self.add_pixels(words)

    def start_grids(self, names: list[str]) -> None:
        self.drawing = [[] for _ in names]
        for name, grid in zip(names, self.drawing):
            if name in self.grids:
                raise ValueError(f"'{name}' is drawn twice")
            self.grids[name] = grid

    def add_pixels(self, words: list[str]) -> None:
        if len(words) != len(self.drawing):
            raise ValueError(f"{len(words)} grids on this line, but 'draw' "
                             f"named {len(self.drawing)}")
        for word, grid in zip(words, self.drawing):
            unknown = sorted(set(word) - self.palette.keys())
            if unknown:
                raise ValueError(f"'{unknown[0]}' is not in the palette")
            if grid and len(word) != len(grid[0]) // 4:
                raise ValueError(f"'{word}' is {len(word)} pixels wide, but "
                                 f"its grid is {len(grid[0]) // 4}")
            grid.append(b"".join(self.palette[pixel] for pixel in word))

    def grid_image(self, word: str) -> Image.Image:
        name = word.removeprefix("~")
        grid = self.grids.get(name)
        if not grid:
            raise ValueError(f"no grid '{name}' is drawn above")
        size = (len(grid[0]) // 4, len(grid))
        image = Image.frombytes("RGBA", size, b"".join(grid))
        if word == name:
            return image
        return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)

    def image(self) -> Image.Image:
        width = max(sum(part.width for part in row) for row in self.rows)
        heights = [max(part.height for part in row) for row in self.rows]
        image = Image.new("RGBA", (width, sum(heights)))
        y = 0
        for row, height in zip(self.rows, heights):
            x = 0
            for part in row:
                image.paste(part, (x, y))
                x += part.width
            y += height
        return image


def read_sheet(source: Path, palette: Palette, errors: list[str]) -> Sheet:
    sheet = Sheet(palette)
    for path in sorted(source.glob("*.txt")) if source.is_dir() else [source]:
        for place, words in read_lines(path):
            try:
                sheet.read(words)
            except ValueError as error:
                errors.append(f"{place}: error: {error}")
    if not sheet.rows:
        errors.append(f"{source}: error: no 'row' line places a grid")
    return sheet


def has_pixels(path: Path, image: Image.Image) -> bool:
    """Compare pixels, because a PNG's bytes vary with the zlib in use."""
    try:
        with Image.open(path) as stored:
            return (stored.size == image.size
                    and stored.convert("RGBA").tobytes() == image.tobytes())
    except OSError:
        return False


def convert(folder: Path, check: bool) -> list[str]:
    """Bring the folder's PNG files up to date, and return the errors."""
    errors: list[str] = []
    palette_path = folder / "palette.txt"
    palette = read_palette(palette_path, errors)
    if errors:
        return errors
    sources = {*folder.glob("*.txt"),
               *(path.parent for path in folder.glob("*/*.txt"))}
    sheets = {source: read_sheet(source, palette, errors)
              for source in sorted(sources - {palette_path})}
    if errors:
        return errors
    for source, sheet in sheets.items():
        target, image = source.with_suffix(".png"), sheet.image()
        if has_pixels(target, image):
            continue
        if check:
            errors.append(f"{target}: error: does not match {source.name}; "
                          f"run tools/pixels.py {folder}")
            continue
        # A running player may reload at any moment: never show it half a file.
        partial = target.with_suffix(".partial")
        image.save(partial, "PNG", optimize=True)
        partial.replace(target)
        print(f"wrote {target}")
    return errors


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--check", action="store_true",
                        help="write nothing; fail if a PNG is out of date")
    arguments = parser.parse_args()
    try:
        errors = convert(arguments.folder, arguments.check)
    except OSError as error:
        errors = [f"{error.filename}: error: {error.strerror}"]
    for message in errors:
        print(message, file=sys.stderr)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
