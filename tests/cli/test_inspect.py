import math
import os
import sys
import unittest
import zlib

from support import ASSETS, CommandTest, block, png_bytes, size_of


class Inspect(CommandTest):
    def warnings(self, text: str, *options: str) -> list[str]:
        return [warning["code"] for warning in self.masks(self.png("a.png", text), *options)[0]["warnings"]]

    def test_facts(self) -> None:
        self.png("art/a.png", "............/.........#../.........###/............")
        mask = self.masks("art/a.png")[0]
        self.assertEqual(list(mask.items())[:6], [
            ("name", "a.png"), ("width", 12), ("height", 4), ("bounds", [9, 1, 3, 2]), ("solid", 4),
            ("crc32", zlib.crc32(bytes([1, 0, 0, 1, 1, 1])))])
        self.assertAlmostEqual(mask["empty_box"], 1 / 3, 5)
        self.assertAlmostEqual(mask["empty_circle"], 1 - 4 / (math.pi * 13 / 4), 3)
        self.assertEqual(mask["circle"]["center"], [10.5, 2])
        self.assertIn("3 x 2 at (9, 1), 33% empty air", self.call("inspect", "art/a.png").stdout)

    def test_an_empty_mask_is_all_zero(self) -> None:
        mask = self.masks(self.png("a.png", "~./.."))[0]
        self.assertEqual((mask["bounds"], mask["solid"], mask["crc32"]), ([0, 0, 0, 0], 0, 0))
        self.assertIn("highest alpha is 100", mask["warnings"][0]["message"])

    def test_warnings(self) -> None:
        self.assertEqual(self.warnings("../.."), ["nothing_solid"])
        self.assertEqual(self.warnings("m#/##"), ["no_transparency"])
        self.assertEqual(self.warnings("m#/##", "--color-key", "#FF00FF"), [])
        self.assertEqual(self.warnings("#~~./#~~."), ["under_threshold"])
        self.assertEqual(self.warnings("#~~./#~~.", "--min-alpha", "100"), [])
        self.assertEqual(self.warnings(block(8, 3) + "/......../.......#"), ["specks"])
        self.assertIn("(7, 4)", self.call("inspect", "a.png").stdout)

    def test_the_projects_art_surprises_nobody(self) -> None:
        masks = {mask["name"]: mask for mask in self.masks(*ASSETS.glob("*.png"))}
        self.assertEqual([mask["warnings"] for mask in masks.values()], [[]] * len(masks))
        self.assertAlmostEqual(masks["saw.png"]["empty_circle"], 0.8, delta=0.04)

    def test_one_bad_file_among_several(self) -> None:
        self.png("a.png", "#.")
        self.write("cut.png", png_bytes(block(9, 9))[:-20])
        answer = self.answer("inspect", "missing.png", "a.png", "cut.png", ".", status=1)
        self.assertEqual([mask["name"] for mask in answer["masks"]], ["a.png"])
        self.assertEqual([error["file"] for error in answer["errors"]], ["missing.png", "cut.png", "."])
        self.refuses("missing.png: No such file", "inspect", "missing.png")

    def test_frames(self) -> None:
        self.atlas(["walk/1", "a#b", "0"])
        self.assertEqual([(m["name"], m["solid"]) for m in self.masks("atlas.json")],
                         [("walk/1", 1), ("a#b", 1), ("0", 2)])
        for part, name in (("walk/1", "walk/1"), ("a#b", "a#b"), ("0", "0"), ("1", "a#b")):
            self.assertEqual([mask["name"] for mask in self.masks(f"atlas.json#{part}")], [name])
        self.refuses("no frame named 'walk/2'; did you mean 'walk/1'?", "inspect", "atlas.json#walk/2")

    def test_a_bad_frame_is_only_a_warning(self) -> None:
        self.atlas(["good", "bad"])
        self.png("page.png", "########")
        self.refuses("warning", "inspect", "atlas.json", status=0)
        self.assertEqual([mask["name"] for mask in self.masks("atlas.json")], ["good"])

    def test_layers_are_in_map_pixels(self) -> None:
        self.level()
        self.assertEqual({m["name"]: m["bounds"] for m in self.masks("level.tmx", "level.tmx#ground+walls")},
                         {"ground": [8, 4, 4, 4], "walls": [-10, 0, 4, 4], "ground+walls": [-10, 0, 22, 8]})
        self.refuses("it has 'ground', 'walls'", "inspect", "level.tmx#sky")

    def test_grids(self) -> None:
        self.png("sheet.png", "......./.#..##./....##.")
        grid = ["--grid", "2x2", "--margin", "1", "--spacing", "1"]
        self.assertEqual([mask["solid"] for mask in self.masks("sheet.png", *grid)], [1, 4])
        self.assertEqual([mask["solid"] for mask in self.masks(*grid, "sheet.png#1")], [4])
        self.refuses("without a grid", "inspect", "sheet.png#1")

    def test_a_hash_in_a_real_name(self) -> None:
        self.png("c#/ship", "#.")
        self.png("c#/ship#2.png", "##.")
        self.assertEqual(self.masks("c#/ship#2.png")[0]["solid"], 2)
        self.assertEqual(self.masks("c#/ship#2.png#2", "--grid", "1")[0]["solid"], 0)

    @unittest.skipIf(sys.platform == "darwin", "its file system takes only UTF-8")
    def test_a_name_that_is_not_utf8_or_not_printable(self) -> None:
        path = self.png(os.fsdecode(b'caf\xe9 "\x1b\n.png'), "#.")
        self.assertEqual(self.masks(path)[0]["name"], 'caf\ufffd "\x1b\n.png')
        self.assertIn('caf\\xe9 "\\x1b\\x0a.png\n', self.call("inspect", path).stdout)

    def test_a_contact_sheet_outlines_what_is_solid(self) -> None:
        self.png("solid.png", "#./.#")
        self.png("faint.png", "~./.~")
        self.call("inspect", "solid.png", "--png", "new/solid.png")
        self.call("inspect", "faint.png", "--png", "new/faint.png")
        extra = self.count_pixels("new/solid.png", "3ddc97") - self.count_pixels("new/faint.png", "3ddc97")
        self.assertEqual(extra, 2 * 4 * 31)  # Two texels, each 32 pixels a side.

    def test_a_layers_art_lies_under_its_mask_in_every_flip(self) -> None:
        self.png("tile.png", "###/#..")
        cells = ",".join(str(flips << 29 | 1) for flips in range(8))
        self.write("flips.tmx", f"""<map orientation="orthogonal" width="8" height="1" tilewidth="3" tileheight="3">
            <tileset firstgid="1" name="t" tilewidth="3" tileheight="2"><image source="tile.png"/></tileset>
            <layer name="all" width="8" height="1"><data encoding="csv">{cells}</data></layer></map>""")
        self.call("inspect", "flips.tmx", "--png", "sheet.png")
        # Bare art would be black, and this is the color of the mask over it.
        self.assertEqual(self.count_pixels("sheet.png", "000000"), 0)
        self.assertGreater(self.count_pixels("sheet.png", "12422e"), 8 * 4 * 26 * 26)

    def test_a_contact_sheet_stays_small(self) -> None:
        self.png("long.png", block(30000, 2))
        self.call("inspect", "long.png", "--png", "sheet.png")
        self.assertLess(max(size_of(self.folder / "sheet.png")), 1000)
