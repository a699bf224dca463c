"""Arguments, help, exit codes and standard output."""

import os
import pty
import re
import subprocess
import unittest

from support import ASSETS, PROGRAM, ROOT, CommandTest

COMMANDS = ["inspect", "hit", "run", "export"]


def options_in(text: str) -> set[str]:
    return set(re.findall(r"(?<![-\w])--[a-z][-a-z]*", text))


class Usage(CommandTest):
    def test_help_manual_and_docs_name_the_same_options(self) -> None:
        offered = options_in("".join(self.call(command, "--help").stdout for command in COMMANDS))
        self.assertLessEqual({"--json", "--png", "--method", "--coarseness", "--min-alpha"}, offered)
        manual = re.sub(r"\\f[BIRP]", "", (ROOT / "cli/hitmask.1").read_text()).replace("\\-", "-")
        self.assertEqual(options_in(manual), offered)
        self.assertEqual(options_in((ROOT / "docs/command.md").read_text()), offered)

    def test_help_and_version(self) -> None:
        for flag in ("--help", "-h", "help"):
            self.assertRegex(self.call(flag).stdout, "(?s)" + ".*".join(COMMANDS))
        version = self.answer("--version")
        self.assertRegex(version["version"], r"^\d+\.\d+\.\d+$")
        self.assertEqual(self.call("--version").stdout, f"hitmask {version['version']} ({version['simd']})\n")
        self.assertEqual(self.answer("--v"), version)  # --values starts the same.

    def test_bad_usage_says_why(self) -> None:
        for line, message in {
            "": "no command given",
            "inspekt a": "did you mean 'inspect'?",
            "inspect": "inspect needs at least 1 file, but was given 0",
            "hit a b c": "hit needs 2 files, but was given 3",
            "hit a b --angel 3": "did you mean '--angle'?",
            "hit a b --at": "--at needs a position",
            "hit a b --at 3": "not '3'",
            "hit a b --at nan,0": "not 'nan,0'",
            "hit a b --at 1,2,3": "not '1,2,3'",
            "hit a b --angle 1e999": "not '1e999'",
            "hit a b --angle 1,5": "not '1,5'",
            "hit a b --scale 0": "--scale needs",
            "hit a b -5": "a stray number",
            "inspect a --min-alpha 256": "from 0 to 255",
            "inspect a --png --json": "--png needs a file's name before '--json'",
            "inspect a --json=1": "--json takes no value",
            "inspect a --angle 3": "inspect does not take --angle",
            "inspect a --margin 1": "need --grid",
            "inspect a --values 1,,2": "not '1,,2'",
            "inspect a --values 1,": "not '1,'",
            "inspect a --values 0": "whole numbers from 1",
            "inspect a --values " + "1," * 64 + "1": "up to 64",
            "inspect a" + " --layer b" * 65: "at most 64 times",
            "inspect a --property =1": "--property needs",
            "inspect a --class b --class c": "only once",
            "inspect a --level=": "--level needs",
            "run a --shapes": "run does not take --shapes",
            "inspect --png hero.aseprite a": "a PNG file to write",
            "inspect --png atlas.json a": "a PNG file to write, not 'atlas.json'",
            "run a --animation a.GIF": "--animation needs the name of a PNG file",
            "run a --method fast": "world, buffer or gl",
            "run a --coarseness 0.5": "needs --method",
            "export a": "needs --output",
            "export a -o b.jpg": "cannot tell the format",
            "export a -o b.h --tolerance 1": "is for outlines",
        }.items():
            with self.subTest(line):
                done = self.call(*line.split(), status=2)
                self.assertIn(message, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_abbreviations_of_format_are_not_taken_for_force(self) -> None:
        for option in "--fo", "--for", "--form":
            self.assertIn("<svg", self.call("export", ASSETS / "gem.png", option, "svg", "-o", "-").stdout)

    def test_a_name_after_two_dashes_is_a_file(self) -> None:
        self.png("-5.png", "#.")
        self.assertIn("1 texel", self.call("inspect", "--", "-5.png").stdout)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_lost_output_is_a_failure(self) -> None:
        with open("/dev/full", "w") as full:
            self.refuses("cannot write to standard output", "inspect", ASSETS / "gem.png", stdout=full)

    def test_a_closed_pipe_is_quiet_and_the_picture_is_still_made(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        done = self.call("run", ASSETS / "shooter.json", "--png", "p.png", status=1, stdout=writer)
        os.close(writer)
        self.assertEqual(done.stderr, "")
        self.assertTrue((self.folder / "p.png").exists())

    def test_art_given_as_a_scene_is_named(self) -> None:
        self.atlas(["a"])
        self.level()
        for name, kind in ("page.png", "a PNG"), ("atlas.json", "an atlas"), ("level.tmx", "a Tiled map"):
            self.refuses(f"{name}: this is {kind}, not a scene", "run", name)

    def test_a_long_job_shows_progress_on_a_terminal(self) -> None:
        terminal, its_input = pty.openpty()
        scene = self.write("long.json", {
            "version": 1, "steps": 1000000, "sprites": {"s": {"circle": 1}}, "layers": ["a"], "rules": [],
            "bodies": [{"sprite": "s", "layer": "a", "spin": 1, "position": [9 * i, 0]} for i in range(1000)]})
        with subprocess.Popen([PROGRAM, "run", scene], stdout=subprocess.DEVNULL, stderr=its_input) as job:
            os.close(its_input)
            try:
                self.assertRegex(os.read(terminal, 100), rb"playing: \d+%")
            finally:
                job.kill()
                os.close(terminal)
