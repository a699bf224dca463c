import json
import os
import shlex
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from support import ASSETS, ROOT, CommandTest

AWKWARD_NAMES = ["../../up", "/root.png", "a/b", "a_b", "A_B", "a_b_2", "..", "*/ x /*", 'q"\\n??/\n', "count", "h",
                 "7", "é1", "<&>\x01", "long" * 100]

LOADER = r"""
#include "9 lives.h"
#include "9 lives.h"
#include <hitmask/hitmask.h>
#include <stdio.h>
int main(void) {
    for (int i = MASKS_9_LIVES_UP; i < MASKS_9_LIVES_COUNT; i++) {
        const masks_9_lives_entry *entry = &masks_9_lives_entries[i];
        hm_mask *mask = hm_mask_create_from_bits(entry->bits, entry->width, entry->height, 0, NULL, NULL);
        for (const char *letter = entry->name; *letter; letter++)
            printf("%02x", (unsigned char)*letter);
        printf(" %g,%g ", entry->pivot_x, entry->pivot_y);
        for (int y = 0; y < entry->height; y++)
            for (int x = 0; x < entry->width; x++)
                putchar(hm_mask_get(mask, x, y) ? '1' : '0');
        putchar('\n');
        hm_mask_destroy(mask);
    }
}
"""


def signed_area(points: list[list[float]]) -> float:
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1])) / 2


class Export(CommandTest):
    def shapes(self, *files: str | Path) -> list[list[int]]:
        return [[m["width"], m["height"], *m["bounds"], m["crc32"]] for m in self.masks(*files)]

    def test_pngs_load_back_and_stay_in_their_folder(self) -> None:
        self.atlas(AWKWARD_NAMES)
        written = [mask["output"] for mask in self.answer("export", "atlas.json", "-o", "deep/er/out")["masks"]]
        self.assertEqual({Path(path).parent for path in written}, {Path("deep/er/out")})
        self.assertEqual([Path(path).stem for path in written[:7]],
                         ["up", "root", "a_b", "a_b_2", "A_B_3", "a_b_2_2", "mask"])
        self.assertEqual(self.shapes(*written), self.shapes("atlas.json"))

    def test_names_ignore_the_case_of_ascii_letters_only(self) -> None:
        self.atlas(["éa", "éA", "Éa"])
        self.write("probe-é", "")
        if (self.folder / "probe-É").exists():
            self.refuses("Éa.png: not replaced, because it is another output", "export", "atlas.json", "-o", "out")
        else:
            self.assertEqual([mask["output"] for mask in self.answer("export", "atlas.json", "-o", "out")["masks"]],
                             ["out/éa.png", "out/éA_2.png", "out/Éa.png"])

    def test_one_png(self) -> None:
        self.call("export", ASSETS / "saw.png", "-o", "one.png")
        self.assertEqual(self.shapes("one.png"), self.shapes(ASSETS / "saw.png"))
        self.refuses("2 masks do not fit in one PNG", "export", "one.png", "one.png", "-o", "two.png")

    def test_one_bad_input_writes_nothing(self) -> None:
        self.refuses("missing.png", "export", ASSETS / "gem.png", "missing.png", "-o", "out")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_the_c_header_compiles_and_loads_back(self) -> None:
        self.atlas(AWKWARD_NAMES)
        self.png("wide.png", "#........#/.#......##")
        self.call("export", "atlas.json", "wide.png", "-o", "9 lives.h")
        library = Path(os.environ["HITMASK_LIBRARY"])
        subprocess.run([os.environ["CC"], *shlex.split(os.environ["HITMASK_FLAGS"]), "-std=c99", "-Wall", "-Wextra",
                        "-Wpedantic", "-Werror", f"-I{ROOT}/include", self.write("load.c", LOADER), library, "-lm",
                        f"-Wl,-rpath,{library.parent}", "-o", self.folder / "load"], check=True)
        loaded = subprocess.run([self.folder / "load"], capture_output=True, text=True, check=True)
        expected = [f"{name.encode().hex()} 4,0.5 {i + 1:08b}" for i, name in enumerate(AWKWARD_NAMES)]
        self.assertEqual(loaded.stdout.splitlines(), [*expected, f"{b'wide.png'.hex()} 5,1 10000000010100000011"])

    def test_outlines_as_json(self) -> None:
        self.png("ring.png", "####/#.##/####")
        self.level()
        text = self.call("export", "ring.png", "level.tmx#walls", "--format", "json", "-o", "-").stdout
        ring, walls = json.loads(text)["masks"]
        self.assertEqual([(loop["parent"], signed_area(loop["points"])) for loop in ring["outlines"]],
                         [(-1, 12), (0, -1)])
        self.assertCountEqual(walls["outlines"][0]["points"], [[-10, 0], [-6, 0], [-6, 4], [-10, 4]])

    def test_a_tolerance_simplifies(self) -> None:
        loops = []
        for tolerance in ("0", "1"):
            self.call("export", ASSETS / "rock.png", "--tolerance", tolerance, "-o", "rock.json")
            loops.append(json.loads((self.folder / "rock.json").read_text())["masks"][0]["outlines"][0]["points"])
        self.assertLess(len(loops[1]), len(loops[0]) / 4)
        self.assertAlmostEqual(signed_area(loops[1]) / signed_area(loops[0]), 1, delta=0.05)

    def test_outlines_as_svg(self) -> None:
        self.atlas(AWKWARD_NAMES)
        self.call("export", "atlas.json", "-o", "out.svg")
        paths = list(ElementTree.parse(self.folder / "out.svg").getroot())
        self.assertEqual([path[0].text for path in paths],
                         [name.replace("\n", "\ufffd").replace("\x01", "\ufffd") for name in AWKWARD_NAMES])
        self.assertCountEqual(paths[0].attrib["d"].strip("MZ").split("L"), ["7 0", "8 0", "8 1", "7 1"])
        self.assertEqual(len({path.attrib["transform"] for path in paths}), len(paths))
