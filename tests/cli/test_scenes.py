"""Reading scenes: as people save them, and with their mistakes."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from support import ROOT, CommandTest, block

EVERY_KEY = (Path(__file__).parent / "scenes/every_key.json").read_text()
SCENE = """{"version": 1, "steps": 5, "title": "Café \U0001f680",
"sprites": {"a:,[\\"": {"circle": 1}, "box": "art/box.png"},
"layers": ["one", "two"], "rules": [["one", "two"]],
"bodies": [{"sprite": "box", "layer": "one"},
           {"sprite": "box", "layer": "two", "position": [9, 0], "velocity": [-2, 0]}]}"""


def keys_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    if isinstance(value, (dict, list)):
        for child in value.values() if isinstance(value, dict) else value:
            yield from keys_in(child)


class Scenes(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.png("in/art/box.png", block(4, 4))

    def test_as_people_save_them(self) -> None:
        expected = self.call("run", self.write("in/s.json", SCENE)).stdout
        self.assertIn("1 begin", expected)
        self.assertIn("Café \U0001f680", expected)
        variants = [SCENE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")]
        variants += [SCENE.replace(old, new).encode() for old, new in (
            ("\n", "\r\n"), ("\n", "\r"), ("art/", "art\\\\"), ('"steps": 5', '"steps": 5.0'),
            ('"layer": "one"', '"layer": "one", "comment": ["any", 1]'))]
        for variant in variants:
            self.assertEqual(self.call("run", self.write("in/s.json", variant)).stdout, expected)

    def test_a_mistake_has_its_file_place_and_cause(self) -> None:
        for old, new, message in [
            ('"version": 1', '"version": 2, "new": 0', "1:13: version: this hitmask reads version 1, not 2"),
            ('"version": 1,', "", '1:1: a scene needs "version": 1'),
            ('"steps": 5', '"steps": 2.5', "1:25: steps: expected a whole number from 1 to 1000000, not 2.5"),
            ('"steps": 5', '"steps": "5"', 'not the text "5"'),
            ('"steps": 5', '"steps": 5, "steps": 6', "duplicate object key"),
            ('"steps": 5', '"steps": 1e999', "overflow"),
            ("velocity", "velocty", '5:77: bodies[1].velocty: unknown key; did you mean "velocity"?'),
            ("velocity", "mass", "unknown key; the keys here are name, sprite, layer"),
            ("[9, 0]", "[9, null]", "5:62: bodies[1].position[1]: expected a number"),
            ("[9, 0]", "[9]", "expected two numbers"),
            ('"position"', '"scale"', "bodies[1].scale: a scale must be at least"),
            ('"layer": "two"', '"layer": "Two"', 'no layer is named "Two"; did you mean "two"?'),
            (', "layer": "one"', "", '4:12: bodies[0]: the key "layer" is missing'),
            ('"sprite": "box"', '"sprite": "ship"', 'no sprite is named "ship"; add it to "sprites"'),
            ('"sprite": "box"', '"name": "x", "sprite": "box"', 'bodies[1].name: the name "x" is already in use'),
            ('"two"]]', '"two"], ["two", "one"]]', "3:53: rules[1]: these two layers already have a rule"),
            ('"two"], "r', '"two", "one"], "r', 'layers[2]: the layer "one" is listed twice'),
            ('"circle": 1', '"circle": 1, "box": [1, 1]', "box: unknown key"),
            ("box.png", "gone.png", "2:45: sprites.box: in/art/gone.png: No such file"),
            ("0]}]}", "0]},]}", "remove the comma before this bracket"),
            ('\n"layers"', '\n// x\n"layers"', "3:1: not valid JSON"),
            ('"steps": 5', '"steps": 5\0', "1:26: not valid JSON: a zero byte"),
            (SCENE, "", "the file is empty"),
            (SCENE, "[" * 100000, "depth"),
        ]:
            with self.subTest(new[:30]):
                self.write("in/s.json", SCENE.replace(old, new))
                done = self.call("run", "in/s.json", status=1)
                self.assertRegex(done.stderr, r"^hitmask: in/s\.json:\d+:\d+: ")
                self.assertIn(message, done.stderr)

    def test_other_files_are_named(self) -> None:
        self.refuses("save the file as UTF-8", "run", self.write("s.json", SCENE.encode("cp1252", "ignore")))
        self.refuses("this is a PNG, not a scene", "run", "in/art/box.png")

    def test_limits(self) -> None:
        gun = {"layer": "one", "speed": 1, "count": 1000}
        changes: list[tuple[dict[str, Any], str]] = [
            ({"layers": [str(i) for i in range(65)]}, "65 entries, but the limit is 64"),
            ({"steps": 1001, "emitters": [gun]}, "1001000 shots in 1001 steps"),
            ({"steps": 1000000, "emitters": [gun | {"stop": 9, "life": 1000000}]}, "moves, but the limit"),
            ({"comment": " " * (16 << 20)}, "at most 16 MiB"),
        ]
        for change, message in changes:
            self.refuses(message, "run", self.write("in/s.json", json.loads(SCENE) | change))

    def test_every_key_is_accepted_and_documented(self) -> None:
        self.png("a.png", "#")
        self.png("b.png", block(11, 6))
        self.assertEqual(self.answer("run", self.write("s.json", EVERY_KEY), "--summary")["shots"], 4)
        scene = json.loads(EVERY_KEY)
        page, manual = (ROOT / "docs/scenes.md").read_text(), (ROOT / "cli/hitmask.1").read_text()
        for key in set(keys_in(scene)) - set(scene["sprites"]):
            self.assertIn(f"`{key}`", page)
            self.assertRegex(manual, rf"(?m)^\.BR? .*\b{key}\b")

    def test_the_example_in_the_docs_plays(self) -> None:
        example = re.findall(r"(?s)```json\n(.*?)```", (ROOT / "docs/scenes.md").read_text())[0]
        self.write("s.json", re.sub(r'"(\w+\.png)"', rf'"{ROOT}/assets/\1"', example))
        summary = self.answer("run", "s.json", "--summary")
        self.assertTrue(summary["begin"] > 0 and summary["hit"] > 0)
