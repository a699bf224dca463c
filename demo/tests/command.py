"""Runs the demo from the command line, with no display. Usage: command.py PROGRAM"""

import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = str(Path(sys.argv.pop(1)).resolve())
ASSETS = Path(__file__).resolve().parent.parent / "assets"


class Command(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def run_demo(self, arguments: str, status: int = 0) -> str:
        """What it prints: its output if it works, and its errors if not."""
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        result = subprocess.run([PROGRAM, *arguments.split()], cwd=self.folder, env=environment, text=True,
                                capture_output=True, timeout=120)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stderr if status else result.stdout

    def game(self, arguments: str) -> list[str]:
        return re.findall("^game: .*", self.run_demo(arguments), re.MULTILINE)

    def test_the_seed_decides_the_game_and_the_frame_rate_does_not(self) -> None:
        usual = self.game("--frames 600 --seed 5")
        self.assertIn("after 600 ticks", usual[0])
        self.assertEqual(self.game("--frames 300 --fps 30 --seed 5"), usual)
        self.assertEqual(self.game("--frames 1441 --fps 144 --seed 5"), usual)
        self.assertNotEqual(self.game("--frames 600 --seed 6"), usual)

    def test_only_the_sweep_is_called_the_reference(self) -> None:
        for method in "box", "circle", "pixel", "buffer", "sweep":
            output = self.run_demo(f"--frames 10 --method {method}")
            self.assertRegex(output, rf"(?m)^{method}: \d+ hits, \d+ missed, \d+ invented, [\d.]+ ms a tick$")
            self.assertEqual("\nreference: " in output, method == "sweep")

    def test_the_check_fails_when_nothing_has_happened(self) -> None:
        self.assertIn("ship and enemy", self.run_demo("--frames 10 --check", 1))

    def test_screenshots(self) -> None:
        pictures = set()
        for extra in "", "--overlay --method circle", "--overlay --method buffer --storm":
            self.run_demo(f"--frames 6 --screenshot shot.png {extra}")
            picture = (self.folder / "shot.png").read_bytes()
            self.assertEqual(struct.unpack(">4s12xII", picture[:24]), (b"\x89PNG", 1280, 720))
            self.assertGreater(len(picture), 30000, "it is nearly blank")
            pictures.add(picture)
        self.assertEqual(len(pictures), 3)
        self.assertIn("nowhere/shot.png", self.run_demo("--frames 1 --screenshot nowhere/shot.png", 1))

    def test_help_and_bad_arguments(self) -> None:
        self.assertIn("--screenshot FILE", self.run_demo("--help"))
        for bad in ("--frames", "--frames 0", "--frames -1", "--frames 9x", "--seed 99999999999999999999", "--fps 1",
                    "--method best", "--screenshot", "--fast"):
            self.assertIn(bad.split()[0], self.run_demo(bad, 2))

    @unittest.skipUnless(sys.platform == "linux", "other systems always have a display")
    def test_no_display(self) -> None:
        self.assertIn("no display", self.run_demo("", 1))

    def test_art_without_the_boss_parts_plays(self) -> None:
        atlas = Path(shutil.copytree(ASSETS, self.folder / "art")) / "sprites.json"
        text = atlas.read_text()
        for name in "tail", "arm", "wave":
            self.assertIn(f'"name": "{name}"', text)
            text = text.replace(f'"name": "{name}"', f'"name": "unused {name}"')
        atlas.write_text(text)
        self.run_demo("--frames 1 --assets art")

    def test_missing_and_broken_assets_are_named(self) -> None:
        self.assertIn("nowhere/sprites.json", self.run_demo("--frames 1 --assets nowhere", 1))
        copy = Path(shutil.copytree(ASSETS, self.folder / "art"))
        for name, word in ("sprites.json", '"saw"'), ("cave.tmx", '"rock"'), ("cave.tmx", '"ship"'):
            (copy / name).write_text((ASSETS / name).read_text().replace(word, '"other"'))
            self.assertRegex(self.run_demo("--frames 1 --assets art", 1), f"{name}: .*{word}")
            shutil.copy(ASSETS / name, copy)
        (copy / "near.png").unlink()
        self.assertIn("near.png", self.run_demo("--frames 1 --assets art", 1))


if __name__ == "__main__":
    unittest.main()
