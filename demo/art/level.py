"""Cuts the cave into a tileset, places the enemies, and writes the Tiled map."""

from pathlib import Path

from cave import HEIGHT, WIDTH, paint_cave, route, surface
from picture import Picture

TILE = 32
TILESET_COLUMNS = 40

# The type, the x of the first, its height over or under the middle of the way, how many, and the step to the next.
FLYERS = [
    ("drone", 700, -40, 4, 44, 0), ("spread", 780, 10, 1, 0, 0), ("drone", 1000, 45, 5, 40, 0),
    ("bat", 1230, -50, 5, 26, 24), ("jelly", 1360, 30, 1, 0, 0), ("drone", 1620, -30, 5, 40, 12),
    ("saw", 1800, 0, 1, 0, 0), ("spread", 1900, -20, 1, 0, 0), ("bat", 1960, 70, 6, 22, -26),
    ("jelly", 2120, -30, 2, 190, 50), ("drone", 2260, 0, 6, 36, 0), ("repair", 2420, 30, 1, 0, 0),
    ("saw", 2520, 0, 2, 250, 0), ("bat", 2560, -90, 8, 20, 25), ("drone", 2860, 30, 5, 38, -15),
    ("spread", 3170, 0, 1, 0, 0), ("jelly", 3260, -40, 2, 70, 80), ("saw", 3440, 0, 3, 170, 0),
    ("bat", 3480, -60, 6, 30, 22), ("drone", 3800, -45, 6, 36, 18), ("repair", 3920, 0, 1, 0, 0),
    ("jelly", 4060, 50, 3, 75, -50), ("bat", 4200, 80, 9, 20, -20), ("saw", 4560, 0, 2, 170, 0),
    ("drone", 4440, -50, 6, 34, 0), ("drone", 4560, 50, 6, 34, 0), ("bat", 4800, -60, 7, 24, 20),
    ("spread", 5000, -25, 1, 0, 0), ("repair", 5090, 25, 1, 0, 0), ("boss", 5890, 0, 1, 0, 0),
]
# The x of each turret, with 1 for the floor and -1 for the ceiling.
TURRETS = [(1120, 1), (1690, -1), (2040, 1), (2400, 1), (2700, -1), (2990, 1), (3350, -1), (3700, 1), (4020, -1),
           (4180, 1), (4420, 1), (4650, -1), (4790, 1)]

Spot = tuple[str, int, int, int]  # The type, x, y, and degrees clockwise.


def spawns(cave: Picture) -> list[Spot]:
    spots = [("ship", 120, round(route(120)[0]), 0)]
    for kind, x, dy, count, step_x, step_y in FLYERS:
        spots += [(kind, x + i * step_x, round(route(x + i * step_x)[0] + dy + i * step_y), 0) for i in range(count)]
    for near, side in TURRETS:
        x = min(range(near - 40, near + 40), key=lambda at: unevenness(cave, at, side))
        spots.append(("turret", x, surface(cave, x, side) - side * 8, 0 if side > 0 else 180))
    return sorted(spots, key=lambda spot: spot[1])


def unevenness(cave: Picture, x: int, side: int) -> int:
    heights = [surface(cave, x + dx, side) for dx in range(-16, 17, 2)]
    return max(heights) - min(heights)


def cut_tiles(cave: Picture) -> tuple[Picture, list[list[int]]]:
    """A tileset with no tile twice, and each cell's number in it, where 0 is empty."""
    numbers: dict[tuple[int, ...], int] = {(0,) * TILE * TILE: 0}
    tiles: list[Picture] = []

    def number(tile: Picture) -> int:
        key = tuple(color for row in tile.rows for color in row)
        if key not in numbers:
            tiles.append(tile)
            numbers[key] = len(tiles)
        return numbers[key]

    cells = [[number(cave.crop(x, y, TILE, TILE)) for x in range(0, WIDTH, TILE)] for y in range(0, HEIGHT, TILE)]
    tileset = Picture(TILESET_COLUMNS * TILE, -(-len(tiles) // TILESET_COLUMNS) * TILE)
    for index, tile in enumerate(tiles):
        tileset.paste(tile, index % TILESET_COLUMNS * TILE, index // TILESET_COLUMNS * TILE)
    return tileset, cells


def object_layers(layers: dict[str, list[Spot]]) -> list[str]:
    lines, count = [], 0
    for number, (name, spots) in enumerate(layers.items(), 2):
        lines.append(f' <objectgroup id="{number}" name="{name}">')
        for count, (kind, x, y, degrees) in enumerate(spots, count + 1):
            turn = f' rotation="{degrees}"' if degrees else ""
            lines.append(f'  <object id="{count}" type="{kind}" x="{x}" y="{y}"{turn}><point/></object>')
        lines.append(" </objectgroup>")
    return lines


def write_level(folder: Path, seed: int) -> None:
    cave, lights = paint_cave(seed)
    tileset, cells = cut_tiles(cave)
    tileset.save(folder / "tiles.png")
    layers = {"spawns": spawns(cave), "lights": [(kind, x, y, 0) for kind, x, y in lights],
              "route": [("waypoint", x, round(route(x)[0]), 0) for x in range(0, WIDTH + 1, 96)]}
    size = f'width="{WIDTH // TILE}" height="{HEIGHT // TILE}"'
    tile_size = f'tilewidth="{TILE}" tileheight="{TILE}"'
    (folder / "cave.tmx").write_text("\n".join([
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map version="1.10" orientation="orthogonal" renderorder="right-down" {size} {tile_size} infinite="0" '
        f'nextlayerid="{len(layers) + 2}" nextobjectid="{sum(map(len, layers.values())) + 1}">',
        f' <tileset firstgid="1" name="cave" {tile_size} tilecount="{tileset.height // TILE * TILESET_COLUMNS}" '
        f'columns="{TILESET_COLUMNS}">',
        f'  <image source="tiles.png" width="{tileset.width}" height="{tileset.height}"/>',
        " </tileset>",
        f' <layer id="1" name="rock" {size}>',
        '  <data encoding="csv">',
        ",\n".join(",".join(map(str, row)) for row in cells),
        "  </data>",
        " </layer>",
        *object_layers(layers),
        "</map>\n"]))
