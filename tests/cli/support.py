"""Runs the real command in a scratch folder, and makes and reads the files that it needs."""

import json
import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path
from typing import Any

PROGRAM = os.environ["HITMASK"]
ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
SIGNATURE = b"\x89PNG\r\n\x1a\n"

# Solid art is black, which must count like any other color.
PIXELS = {"#": (0, 0, 0, 255), ".": (255, 255, 255, 0), "~": (9, 9, 9, 100), "m": (255, 0, 255, 255)}


def png_bytes(text: str) -> bytes:
    """From rows of the characters in PIXELS, separated by '/'."""
    rows = text.split("/")
    lines = b"".join(b"\0" + b"".join(bytes(PIXELS[c]) for c in row) for row in rows)
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 6, 0, 0, 0)
    parts = [b"IHDR" + header, b"IDAT" + zlib.compress(lines), b"IEND"]
    return SIGNATURE + b"".join(struct.pack(f">I{len(p)}sI", len(p) - 4, p, zlib.crc32(p)) for p in parts)


def block(width: int, height: int, character: str = "#") -> str:
    return "/".join([character * width] * height)


def chunks_of(path: Path) -> list[tuple[bytes, bytes]]:
    data, at, chunks = path.read_bytes(), len(SIGNATURE), []
    assert data.startswith(SIGNATURE)
    while at < len(data):
        end = at + 8 + int.from_bytes(data[at:at + 4], "big")
        assert zlib.crc32(data[at + 4:end]) == int.from_bytes(data[end:end + 4], "big")
        chunks.append((data[at + 4:at + 8], data[at + 8:end]))
        at = end + 4
    return chunks


def size_of(path: Path) -> tuple[int, int]:
    width, height = struct.unpack(">II", chunks_of(path)[0][1][:8])
    return width, height


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name: str, content: bytes | str | dict[str, Any]) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps(content, indent=1) if isinstance(content, dict) else content
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def png(self, name: str, text: str) -> Path:
        return self.write(name, png_bytes(text))

    def atlas(self, names: list[str]) -> None:
        """atlas.json, whose frame i is 8 x 1 and holds the bits of i + 1, highest first."""
        self.png("page.png", "/".join(f"{i + 1:08b}" for i in range(len(names))).replace("0", ".").replace("1", "#"))
        frames = [{"filename": name, "frame": {"x": 0, "y": i, "w": 8, "h": 1}} for i, name in enumerate(names)]
        self.write("atlas.json", {"frames": frames, "meta": {"image": "page.png"}})

    def level(self) -> None:
        """level.tmx, with one solid 4 x 4 tile at (8, 4) in "ground" and one at (-10, 0) in "walls"."""
        self.png("tiles.png", block(4, 4))
        self.write("level.tmx", """<map orientation="orthogonal" width="3" height="2" tilewidth="4" tileheight="4">
            <tileset firstgid="1" name="t" tilewidth="4" tileheight="4"><image source="tiles.png"/></tileset>
            <layer name="ground" width="3" height="2"><data encoding="csv">0,0,0,0,0,1</data></layer>
            <layer name="walls" width="3" height="2" offsetx="-10"><data encoding="csv">1,0,0,0,0,0</data></layer>
            </map>""")

    def call(self, *arguments: str | Path, status: int = 0, **settings: Any) -> subprocess.CompletedProcess[str]:
        """Output that is not UTF-8 fails the test."""
        settings.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run([PROGRAM, *arguments], cwd=self.folder, stderr=subprocess.PIPE, encoding="utf-8",
                              timeout=120, **settings)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotRegex(done.stderr, "Sanitizer|runtime error")
        return done

    def answer(self, *arguments: str | Path, status: int = 0) -> Any:
        return json.loads(self.call(*arguments, "--json", status=status).stdout)

    def masks(self, *arguments: str | Path) -> Any:
        return self.answer("inspect", *arguments)["masks"]

    def refuses(self, message: str, *arguments: str | Path, status: int = 1, **settings: Any) -> None:
        self.assertIn(message, self.call(*arguments, status=status, **settings).stderr)

    def count_pixels(self, picture: str, color: str) -> int:
        """Counts them as those that a color key takes out of an opaque picture."""
        mask = self.masks(picture, "--color-key", color)[0]
        return int(mask["width"] * mask["height"] - mask["solid"])
