from typing import Any

from support import CommandTest, block, size_of

OVERLAP_COLOR = "ff5266"


class Hit(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.png("box.png", block(10, 10))
        self.png("bar.png", "####")
        self.png("dot.png", "#")

    def hit(self, line: str) -> Any:
        return self.answer("hit", *line.split())

    def test_overlap_and_way_out(self) -> None:
        answer = self.hit("box.png --at -8,-1 box.png")
        self.assertEqual((answer["hit"], answer["area"], answer["distance"]), (True, 18, 0))
        self.assertTrue(-5 < answer["point"][0] < -3 and -5 < answer["point"][1] < 4)
        self.assertTrue(2 <= answer["depth"] <= 3)
        x, y = (start + answer["depth"] * along for start, along in zip((-8, -1), answer["normal"]))
        self.assertFalse(self.hit(f"box.png --at {x},{y} box.png")["hit"])
        self.assertIn("18.000 square px", self.call("hit", "box.png", "--at=-8,-1", "box.png").stdout)

    def test_apart_and_touching(self) -> None:
        self.assertEqual(self.hit("box.png box.png --at 13,14"),
                         {"a": "box.png", "b": "box.png", "hit": False, "area": 0, "distance": 5})
        self.assertFalse(self.hit("box.png box.png --at 10,0")["hit"])
        self.png("none.png", ".")
        self.assertIsNone(self.hit("box.png none.png")["distance"])

    def test_poses(self) -> None:
        for line, area in {
            "--pivot 0,0 bar.png --angle 90 dot.png --at -1,3": 1,
            "--pivot 0,0 bar.png --angle -90 dot.png --at -1,3": 0,
            "--pivot 0,0 bar.png --angle 36090 dot.png --at -1,3": 1,
            "--pivot 0,0 bar.png --scale -2,1 dot.png --at -8,0": 1,
            "bar.png --scale 0.5 box.png": 1,
            "bar.png box.png --pivot -1,5": 1,
        }.items():
            with self.subTest(line):
                self.assertEqual(self.hit(line)["area"], area)

    def test_frames_layers_and_cells(self) -> None:
        self.atlas(["one", "two"])
        self.level()
        self.assertEqual(self.hit("atlas.json#two dot.png --at 2.5,0")["area"], 1)
        self.assertEqual(self.hit("level.tmx#ground box.png --at 5,1")["area"], 4)
        self.assertEqual(self.hit("level.tmx#ground --pivot 8,4 dot.png")["area"], 0.25)
        self.assertEqual(self.hit("box.png#3 --grid 5 box.png#0 --grid 2x3")["area"], 6)
        self.refuses("name one frame, as in atlas.json#NAME; it has 'one', 'two'", "hit", "atlas.json", "dot.png")

    def test_the_picture_marks_only_an_overlap(self) -> None:
        self.hit("box.png box.png --at 8,1 --png touch.png")
        self.hit("box.png box.png --at 16000000,-16000000 --scale 1024 --png far.png")
        self.assertGreater(self.count_pixels("touch.png", OVERLAP_COLOR), 500)
        self.assertEqual(self.count_pixels("far.png", OVERLAP_COLOR), 0)
        self.assertGreater(self.count_pixels("far.png", "000000"), 2 * 400 * 400)
        self.assertEqual(size_of(self.folder / "far.png"), size_of(self.folder / "touch.png"))

    def test_the_way_out_tells_equal_names_apart(self) -> None:
        self.png("a.png", "##")
        self.assertIn("move the first 1.0", self.call("hit", "a.png", "a.png", "--at", "1,0").stdout)
