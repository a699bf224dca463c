"""Aseprite's own files and animated images: layers, slices and tags on every command."""

import os
import struct
import zlib
from typing import Any

from support import PIXELS, ROOT, CommandTest, png_bytes

IMAGES = ROOT / "tests/io/fixtures/images"
ODD_NAME = 'w"\\\x1b\n'


def text(name: str) -> bytes:
    return struct.pack("<H", len(name)) + name.encode()


def chunk(kind: int, body: bytes) -> bytes:
    return struct.pack("<IH", len(body) + 6, kind) + body


def layer(name: str, visible: bool) -> bytes:
    return chunk(0x2004, struct.pack("<6HB3x", visible, 0, 0, 0, 0, 0, 255) + text(name))


def cel(index: int, y: int, row: str) -> bytes:
    pixels = zlib.compress(b"".join(bytes(PIXELS[c]) for c in row))
    return chunk(0x2005, struct.pack("<HhhBH7xHH", index, 0, y, 255, 2, len(row), 1) + pixels)


def hero(frame_count: int = 4) -> bytes:
    """4 x 4. In frame i, "body" has i + 1 texels in row 0, and the hidden "hit" has 4 - i in row 3."""
    tags = [("walk", 1, 3, 1, 0), (ODD_NAME, 0, 1, 2, 3)] if frame_count == 4 else []
    setup = [layer("body", True), layer("hit", False),
             chunk(0x2018, struct.pack("<H8x", len(tags)) + b"".join(
                 struct.pack("<HHBH10x", *tag[1:]) + text(tag[0]) for tag in tags)),
             chunk(0x2022, struct.pack("<II4x", 1, 2) + text("hand") + struct.pack("<7i", 0, 1, 0, 2, 3, 1, 2))]
    frames = b""
    for i in range(frame_count):
        chunks = (setup if i == 0 else []) + [cel(0, 0, "#" * (i + 1)), cel(1, 3, "#" * (4 - i))]
        body = b"".join(chunks)
        frames += struct.pack("<IHHH2xI", len(body) + 16, 0xF1FA, len(chunks), 100 + 10 * i, len(chunks)) + body
    return struct.pack("<I5HI", 128 + len(frames), 0xA5E0, frame_count, 4, 4, 32, 1).ljust(128, b"\0") + frames


class Aseprite(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("hero.ase", hero())

    def column(self, key: str, *arguments: str) -> list[Any]:
        return [mask[key] for mask in self.masks(*arguments)]

    def test_frames_have_durations_and_tags(self) -> None:
        self.assertEqual([(m["name"], m["solid"], m["duration"], m["tags"]) for m in self.masks("hero.ase")],
                         [("0", 1, 100, [ODD_NAME]), ("1", 2, 110, ["walk", ODD_NAME]), ("2", 3, 120, ["walk"]),
                          ("3", 4, 130, ["walk"])])

    def test_layers_and_slices(self) -> None:
        self.assertEqual(self.column("solid", "hero.ase", "--layer", "hit"), [4, 3, 2, 1])
        self.assertEqual(self.column("solid", "--layer", "hit", "hero.ase", "--layer", "body"), [5] * 4)
        mask = self.masks("hero.ase#3", "--slice", "hand")[0]
        self.assertEqual((mask["width"], mask["height"], mask["solid"], mask["pivot"]), (2, 3, 2, [1, 2]))
        self.refuses("hurt", "inspect", "hero.ase", "--layer", "hurt")

    def test_contents_are_listed(self) -> None:
        answer, file = self.answer("inspect", "hero.ase"), {"file": "hero.ase"}
        self.assertEqual([(entry["name"], entry["visible"]) for entry in answer["layers"]],
                         [("body", True), ("hit", False)])
        self.assertEqual(answer["tags"][1],
                         file | {"name": ODD_NAME, "first": 0, "last": 1, "direction": "pingpong", "repeat": 3})
        self.assertEqual(answer["slices"], [
            file | {"name": "hand", "frame": 0, "bounds": [1, 0, 2, 3], "center": None, "pivot": [2, 2]}])
        self.assertTrue(self.call("inspect", "hero.ase").stdout.endswith(
            '  lasts    130 ms, in walk\nhero.ase\n  layer    body\n  layer    hit: hidden\n'
            '  tag      walk: frames 1 to 3, reverse\n  tag      w"\\\\x1b\\x0a: frames 0 to 1, pingpong, 3 times\n'
            '  slice    hand: 2 x 3 at (1, 0), pivot (2, 2), from frame 0\n'))
        self.assertEqual(self.answer("inspect", "hero.ase#0")["tags"], [])

    def test_a_tag_stands_for_a_frame(self) -> None:
        self.assertEqual(self.column("name", "hero.ase#walk"), ["1", "2", "3"])
        self.assertEqual([m["output"] for m in self.answer("export", "hero.ase#walk", "-o", "o")["masks"]],
                         ["o/1.png", "o/2.png", "o/3.png"])
        self.assertEqual(self.answer("hit", "hero.ase#walk", "hero.ase#0")["a"], "3")  # It plays in reverse.
        self.refuses("no frame or tag named 'wakl'; did you mean 'walk'?", "inspect", "hero.ase#wakl")
        self.refuses("its tags are 'walk'", "hit", "hero.ase", "hero.ase#0")

    def test_a_frame_at_a_time(self) -> None:
        for part, name in {"walk@0": "3", "walk@129": "3", "walk@130": "2", "walk@250": "1", "walk@360": "3",
                           "@99": "0", "@210": "2", "@330": "3", "@460": "0"}.items():
            self.assertEqual(self.column("name", f"hero.ase#{part}"), [name], part)
        for part in "walk@", "walk@-1", "run@5":
            self.refuses(f"no frame or tag named '{part}'", "inspect", f"hero.ase#{part}")

    def test_each_side_of_a_hit_has_its_own_layers(self) -> None:
        self.assertEqual(self.answer("hit", "hero.ase#0", "--layer", "hit", "hero.ase#3")["area"], 0)
        self.assertEqual(self.answer("hit", "hero.ase#0", "--layer", "hit", "hero.ase#3", "--at", "0,3")["area"], 4)
        self.assertEqual(self.answer("hit", "--layer", "hit", "hero.ase#0", "hero.ase#1")["area"], 3)

    def test_a_scene_keeps_two_choices_of_one_file_apart(self) -> None:
        def begins(layer_name: str) -> Any:
            return self.answer("run", "--summary", self.write("s.json", {
                "version": 1, "steps": 1, "layers": ["a"], "rules": [["a", "a"]],
                "sprites": {"x": {"file": "hero.ase#walk", "layers": ["body"]},
                            "y": {"file": "hero.ase#0", "layers": [layer_name]}},
                "bodies": [{"sprite": "x", "layer": "a"}, {"sprite": "y", "layer": "a"}]}))["begin"]
        self.assertEqual((begins("body"), begins("hit")), (1, 0))

    def test_a_grid_cuts_one_frame_but_no_animation(self) -> None:
        self.write("sheet.ase", hero(1))
        self.assertEqual(self.column("solid", "sheet.ase", "--grid", "2"), [1, 0, 0, 0])
        self.refuses("hero.ase: a grid cuts one whole still image", "inspect", "hero.ase", "--grid", "2")

    def test_an_animation_whose_art_is_over_2_gib_still_gives_its_masks(self) -> None:
        frame = struct.pack("<IHHH2xI", 16, 0xF1FA, 0, 100, 0)
        content = bytearray(hero(1) + frame * 128)
        struct.pack_into("<I5H", content, 0, len(content), 0xA5E0, 129, 2048, 2048, 32)
        self.write("long.ase", bytes(content))
        self.refuses("pictures show only its masks", "inspect", "long.ase#0", "--png", "o.png", status=0)
        self.assertTrue((self.folder / "o.png").exists())

    def test_other_files_refuse_its_options(self) -> None:
        self.atlas(["a"])
        self.level()
        for name in "page.png", "atlas.json", "level.tmx":
            for option in "--layer", "--slice":
                self.assertRegex(self.call("inspect", name, option, "a", status=1).stderr, f"{name}: .*Aseprite")

    def test_no_new_kind_of_art_is_replaced_even_if_it_is_cut(self) -> None:
        for content in hero(), (IMAGES / "walk.gif").read_bytes(), (IMAGES / "tree.webp").read_bytes():
            for kept in content, content[:20]:
                art = self.write("art", kept)
                self.refuses("would replace art", "inspect", "--png", "art", "hero.ase", status=2)
                self.refuses("would replace art", "export", "--format", "c", "-o", "art", "hero.ase", status=2)
                self.assertEqual(art.read_bytes(), kept)
        self.refuses("one of the inputs", "export", "hero.ase", "--format", "c", "-o", "hero.ase", "--force")


class Images(CommandTest):
    def check_format(self, ending: str, library: str) -> None:
        still, animation = IMAGES / f"tree.{ending}", IMAGES / f"walk.{ending}"
        if f"HM_HAS_{library}=0" in os.environ["HITMASK_IO_DEFINITIONS"]:
            for path in still, animation:
                self.refuses(f"built without {library.lower()}", "inspect", path)
            return
        self.assertEqual(self.answer("export", still, "-o", "o")["masks"],
                         [{"name": still.name, "output": "o/tree.png"}])
        whole, cells = self.masks(still)[0], self.masks(still, "--grid", "1")
        self.assertEqual(len(cells), whole["width"] * whole["height"])
        self.assertEqual([m["solid"] for m in cells], [m["solid"] for m in self.masks("o/tree.png", "--grid", "1")])
        self.assertTrue(0 < whole["solid"] < len(cells))
        first = self.masks(animation)[0]
        self.assertEqual(self.masks(f"{animation}#@{first['duration']}")[0]["name"], "1")
        self.refuses("a grid cuts one whole still image", "inspect", animation, "--grid", "2")

    def test_an_animated_png_is_a_warning(self) -> None:
        still, control = png_bytes("#."), b"acTL" + struct.pack(">II", 2, 0)
        self.write("a.png", still[:33] + struct.pack(">I12sI", 8, control, zlib.crc32(control)) + still[33:])
        self.write("b.png", still)
        for options in (), ("--grid", "1"):
            self.refuses("warning: a.png: it is an animated PNG", "inspect", "a.png", *options, status=0)
            self.assertEqual(self.call("inspect", "b.png", *options).stderr, "")

    def test_gif(self) -> None:
        self.check_format("gif", "GIFLIB")

    def test_webp(self) -> None:
        self.check_format("webp", "LIBWEBP")
