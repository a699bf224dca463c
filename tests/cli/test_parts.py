"""Scenes with parts and growth."""

import json
import math
from typing import Any

from support import ROOT, CommandTest


def scene(*bodies: dict[str, Any], **changes: Any) -> dict[str, Any]:
    return {"version": 1, "steps": 1, "sprites": {"dot": {"circle": 1}, "tile": {"box": [20, 20]}},
            "layers": ["a", "b"], "rules": [["a", "b"]],
            "bodies": [{"sprite": "dot", "layer": "b"} | body for body in bodies]} | changes


def chain(links: int) -> list[dict[str, Any]]:
    return [{"name": f"n{i}", "parent": f"n{i + 1}"} for i in range(links)] + [{"name": f"n{links}"}]


class Parts(CommandTest):
    def begins(self, content: dict[str, Any], *options: str) -> list[Any]:
        lines = self.call("run", self.write("s.json", content), "--json", *options).stdout.splitlines()
        return [event for event in map(json.loads, lines) if event["type"] == "begin"]

    def test_a_part_is_swept_along_its_arc(self) -> None:
        [event] = self.begins(scene({"name": "tip", "parent": "hub", "position": [100, 0]},
                                    {"name": "hub", "spin": 180}, {"layer": "a", "position": [0, 100]}))
        self.assertEqual(event["b"], "tip")
        self.assertAlmostEqual(event["time"], 0.5 - 2 * math.asin(0.01) / math.pi, delta=1e-3)
        self.assertLess(math.dist(event["point"], (1, 100)), 0.1)

    def test_a_skewed_part_is_in_one_place_for_every_method(self) -> None:
        tree: list[dict[str, Any]] = [{"name": "hub", "scale": [-4, 1]},
                                      {"sprite": "tile", "parent": "hub", "position": [30, 0], "angle": 45}]
        for method in "world", "buffer":
            for place, count in ([-165, 0], 1), ([-120, 11], 1), ([-160, 14], 0), ([120, 0], 0):
                probe = {"layer": "a", "position": place}
                self.assertEqual(len(self.begins(scene(*tree, probe), "--method", method)), count, (method, place))

    def test_growth_from_nothing_and_to_nothing(self) -> None:
        probe = {"layer": "a", "position": [26, 0]}
        [event] = self.begins(scene({"scale": 0, "growth": 10}, probe, steps=4))
        self.assertEqual(event["step"], 3)
        self.assertAlmostEqual(event["time"], 0.5, delta=1e-2)
        for method in "world", "buffer":
            self.assertEqual(self.begins(scene({"scale": 0.3, "growth": -0.1}, probe, steps=3), "--method", method), [])

    def test_mistakes(self) -> None:
        self.assertEqual(self.begins(scene(*chain(8))), [])
        mistakes: list[tuple[list[dict[str, Any]], str]] = [
            ([{"name": "hull"}, {"parent": "hul"}], 'bodies[1].parent: no body is named "hul"; did you mean "hull"?'),
            ([{"parent": 3}], "bodies[0].parent: expected"),
            ([{"name": "x", "parent": "x"}], 'bodies[0].parent: the parents form a cycle: "x"'),
            ([{"parent": "n0"}, *chain(20)[:-1], {"name": "n20", "parent": "n3"}], "the parents form a cycle"),
            (chain(9), 'bodies[0].parent: "n0" has a chain of 9 parents, but the limit is 8'),
            ([{"growth": [0, -0.25]}], "bodies[0].growth: the scale would change sign in step 5 of 9"),
            ([{"growth": 200}], "bodies[0].growth: the scale would reach 1801"),
            ([{"scale": 0, "growth": [1, 0]}], "bodies[0].scale: a scale must be at least"),
            ([{"name": "x", "scale": 64}, {"parent": "x", "scale": 64}], "comes to 4096"),
        ]
        for bodies, message in mistakes:
            done = self.call("run", self.write("s.json", scene(*bodies)), "--steps", "9", status=1)
            self.assertRegex(done.stderr, r"s\.json:\d+:\d+: ")
            self.assertIn(message, done.stderr)
            self.assertEqual(done.stdout, "")

    def test_sampling_agrees_with_the_sweep_of_the_example(self) -> None:
        example = json.loads((ROOT / "assets/boss.json").read_text()) | {"compare": True}
        example["sprites"] |= {name: str(ROOT / "assets" / file)
                               for name, file in example["sprites"].items() if isinstance(file, str)}
        example["bodies"][0]["scale"] = [1.3, -0.8]
        summary = self.answer("run", self.write("s.json", example), "--summary", "--png", "s.png")
        self.assertGreater(summary["true_hits"], 10)
        self.assertEqual(summary["hit"], summary["true_hits"])
        self.assertEqual(summary["compare"]["sweep"], {"hits": summary["true_hits"], "missed": 0, "false": 0})
        self.assertGreater(summary["compare"]["pixel"]["missed"], 0)
