"""Playing scenes."""

import json
import os
import struct
import zlib
from typing import Any

from support import ASSETS, CommandTest, block, chunks_of, size_of

HAS_GL = os.environ["HITMASK_HAS_GL"] == "1"

# The GL driver keeps memory that a leak check would report.
GL_ENVIRONMENT = os.environ | {"ASAN_OPTIONS": "detect_leaks=0"}

CROSSING: dict[str, Any] = {
    "version": 1, "steps": 8, "view": [-64, -64, 128, 128],
    "sprites": {"box": "box.png"}, "layers": ["movers", "walls", "shots"],
    "rules": [["movers", "walls"], ["walls", "shots"]],
    "bodies": [{"name": "mover", "sprite": "box", "layer": "movers", "position": [-44, 0], "velocity": [12, 0]},
               {"name": "wall", "sprite": "box", "layer": "walls"}],
    "emitters": [{"name": "gun", "layer": "shots", "position": [2.5, -38], "direction": 90, "speed": 12, "stop": 1}],
}


class Run(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.png("box.png", block(16, 16))

    def play(self, changes: dict[str, Any], *options: str) -> list[Any]:
        self.write("s.json", CROSSING | changes)
        done = self.call("run", "s.json", "--json", *options, env=GL_ENVIRONMENT if "gl" in options else None)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_events_in_order_of_time(self) -> None:
        *events, summary = self.play({})
        self.assertEqual([(e["type"], e["step"], e["a"], e["b"]) for e in events], [
            ("begin", 3, "mover", "wall"), ("hit", 3, "gun", "wall"), ("stay", 4, "mover", "wall"),
            ("end", 5, "mover", "wall")])
        self.assertAlmostEqual(events[0]["time"], 1 / 3, 2)
        self.assertEqual((events[0]["normal"], events[0]["layers"]), ([-1, 0], ["movers", "walls"]))
        self.assertAlmostEqual(events[1]["time"], 0.5, 2)
        self.assertEqual(([round(x, 1) for x in events[1]["point"]], events[1]["texel"]), ([2.5, -8], [10, 0]))
        self.assertEqual(summary, {"type": "summary", "method": "world", "steps": 8, "seed": 1, "bodies": 2,
                                   "shots": 1, "begin": 1, "stay": 1, "end": 1, "hit": 1})
        self.assertRegex(self.call("run", "s.json").stdout, r"step 3 +0\.500 +hit +gun shot 0 and wall at \(2\.50, -8")

    def test_the_buffer_on_the_cpu_and_on_gl(self) -> None:
        for method in ["buffer", "gl"][:1 + HAS_GL]:
            events = self.play({}, "--method", method, "--coarseness", "0.5")[:-1]
            self.assertEqual([(e["type"], e["step"], e["a"], e["layers"][1], e.get("point")) for e in events], [
                ("begin", 3, "mover", "walls", [-7, -7]), ("hit", 3, "gun", "walls", [3, -1 - 2 * (method == "gl")]),
                ("stay", 4, "mover", "walls", [-3, -7]), ("end", 5, "mover", "walls", None)])

    def test_what_a_buffer_cannot_do(self) -> None:
        self.write("s.json", CROSSING | {"rules": [["walls", "walls"]]})
        self.refuses('cannot see the layer "walls" meet itself', "run", "s.json", "--method", "buffer")
        self.write("s.json", CROSSING | {"view": [0, 0, 1e7, 1e7]})
        self.refuses('a smaller "view"', "run", "s.json", "--method", "buffer")
        self.write("s.json", CROSSING)
        self.refuses("--method buffer needs no GL", "run", "s.json", "--method", "gl",
                     env=GL_ENVIRONMENT | {"__EGL_VENDOR_LIBRARY_FILENAMES": str(self.folder / "none.json")})

    def test_emitters_keep_their_schedule(self) -> None:
        gun = CROSSING["emitters"][0] | {"start": 2, "every": 3, "stop": 8, "count": 2}
        hits = [e for e in self.play({"emitters": [gun]}, "--steps", "20") if e["type"] == "hit"]
        self.assertEqual([(e["shot"], e["step"]) for e in hits], [(0, 4), (1, 4), (2, 7), (3, 7), (4, 10), (5, 10)])
        self.assertEqual(self.play({"emitters": [gun | {"life": 2}]})[-1]["hit"], 0)
        self.assertEqual(self.play({"emitters": [gun | {"life": 2, "radius": 7}]})[-1]["hit"], 4)

    def test_a_seed_decides_the_shots(self) -> None:
        spray = {"emitters": [CROSSING["emitters"][0] | {"width": 64, "count": 4000}], "seed": 5}
        first = self.play(spray)
        self.assertAlmostEqual(first[-1]["hit"], 1000, delta=100)
        self.assertEqual(self.play(spray | {"seed": 9}, "--seed", "5"), first)
        self.assertNotEqual(self.play(spray, "--seed", "6")[:-1], first[:-1])

    def test_frames_and_layers_as_sprites(self) -> None:
        self.atlas(["one", "two"])
        self.level()
        events = self.play({
            "sprites": {"a": "atlas.json#one", "b": "atlas.json#two", "map": "level.tmx#ground"}, "emitters": [],
            "bodies": [{"sprite": "map", "layer": "walls"}]
            + [{"sprite": name, "layer": "movers", "position": [0.5, 6], "velocity": [1, 0]} for name in "ab"]})
        self.assertEqual([(e["a"], e["step"]) for e in events if e["type"] == "begin"], [("a[1]", 4), ("b[2]", 5)])

    def test_each_shortcut_makes_its_own_mistake(self) -> None:
        self.png("ring.png", "/".join([block(16, 1), *["#" + "." * 14 + "#"] * 14, block(16, 1)]))
        stop = CROSSING["emitters"][0] | {"life": 1}
        cases: list[tuple[str, dict[str, Any], dict[str, Any], list[str], list[str]]] = [
            ("into the middle", {}, stop | {"speed": 38}, ["pixel"], []),
            ("right through", {}, stop | {"speed": 80}, ["box", "circle", "pixel"], []),
            ("just short", {}, stop | {"speed": 28}, [], ["circle"]),
            ("at rest inside", {}, stop | {"speed": 0, "position": [0, 0]}, [], ["box", "circle"]),
            ("clipped by a corner", {"spin": 90}, stop | {"speed": 0, "position": [10, 0]}, ["box", "pixel", "traced"],
             []),
        ]
        for what, wall, gun, missed, false in cases:
            scores = self.play({"compare": True, "sprites": {"ring": "ring.png"}, "emitters": [gun],
                                "bodies": [{"sprite": "ring", "layer": "walls", **wall}]})[-1]["compare"]
            self.assertEqual([[key for key in scores if scores[key][kind]] for kind in ("missed", "false")],
                             [missed, false], what)

    def test_the_saw(self) -> None:
        summary = self.answer("run", ASSETS / "saw.json", "--summary", "--png", "saw.png")
        scores, truth = summary["compare"], summary["true_hits"]
        self.assertEqual([scores["sweep"], scores["world"]], [{"hits": truth, "missed": 0, "false": 0}] * 2)
        self.assertGreater(scores["pixel"]["missed"], truth / 3)
        self.assertGreater(min(scores["box"]["false"], scores["circle"]["false"], scores["traced"]["missed"]), 20)
        self.assertGreater(self.count_pixels("saw.png", "ff5266"), scores["pixel"]["missed"])

    def test_numbered_frames_and_an_animation(self) -> None:
        self.play({}, "--frames", "film", "--animation", "a.png", "--every", "3")
        frames = sorted((self.folder / "film").iterdir())
        self.assertEqual([path.name for path in frames], ["0001.png", "0002.png", "0003.png"])
        self.assertEqual(len({path.read_bytes() for path in frames}), 3)
        chunks = chunks_of(self.folder / "a.png")
        self.assertEqual(b" ".join(kind for kind, _ in chunks), b"IHDR acTL fcTL IDAT fcTL fdAT fcTL fdAT IEND")
        self.assertEqual(chunks[1][1], struct.pack(">II", 3, 0))
        self.assertEqual([data[3] for kind, data in chunks if kind in (b"fcTL", b"fdAT")], [0, 1, 2, 3, 4])
        width, height = size_of(frames[0])
        self.assertEqual(len(zlib.decompress(chunks[5][1][4:])), height * (4 * width + 1))
        self.assertEqual(self.count_pixels("a.png", "000000"), self.count_pixels("film/0001.png", "000000"))
        self.refuses("use --every or --steps", "run", "s.json", "--frames", "film", "--steps", "2001")
        self.refuses("another output", "run", "s.json", "--steps", "1", "--animation", "a.png", "--png", "a.png")
