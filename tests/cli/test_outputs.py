"""What an output may replace, and what a refused, failed or interrupted write leaves behind."""

import ctypes
import os
import resource
import signal
import struct
import subprocess
import sys
import zlib
from pathlib import Path
from typing import Any

from support import ASSETS, PROGRAM, CommandTest, block, png_bytes, size_of

SCENE = {"version": 1, "steps": 3, "sprites": {"s": {"circle": 1}}, "layers": ["a"], "rules": [],
         "bodies": [{"sprite": "s", "layer": "a"}]}


def png_with_chunk(chunk: bytes) -> bytes:
    plain, header_end = png_bytes("#."), 33
    packed = struct.pack(f">I{len(chunk)}sI", len(chunk) - 4, chunk, zlib.crc32(chunk))
    return plain[:header_end] + packed + plain[header_end:]


def obey_permissions() -> None:
    """Takes from a child of root its right to write anywhere."""
    pr_capbset_drop, cap_dac_override = 24, 1
    if os.geteuid() == 0 and sys.platform == "linux":
        ctypes.CDLL(None).prctl(pr_capbset_drop, cap_dac_override, 0, 0, 0)


class Outputs(CommandTest):
    def contents(self) -> dict[Path, bytes | None]:
        return {path: path.read_bytes() if path.is_file() else None for path in self.folder.rglob("*")}

    def changes_nothing(self, message: str, line: str, **settings: Any) -> None:
        before = self.contents()
        self.refuses(message, *line.split(), **settings)
        self.assertEqual(self.contents(), before)

    def inputs(self) -> None:
        self.png("b.png", ".#")
        self.png("c.png", "##.")
        self.atlas(["first", "second"])
        self.write("scene.json", SCENE)

    def test_a_failed_write_keeps_the_old_file(self) -> None:
        old = self.write("masks.h", "old")
        self.refuses("masks.h", "export", ASSETS / "saw.png", "-o", old,
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])

    def test_a_write_keeps_links_and_permissions(self) -> None:
        old = self.write("masks.h", "old")
        old.chmod(0o640)
        (self.folder / "link.h").symlink_to("masks.h")
        for name in "link.h", "new.h":
            self.call("export", ASSETS / "saw.png", "-o", name, umask=0o022)
        self.assertIn("saw.png", old.read_text())
        self.assertEqual([path.stat().st_mode & 0o777 for path in (old, self.folder / "new.h")], [0o640, 0o644])
        self.assertIn("saw.png", self.call("export", ASSETS / "saw.png", "--format", "c", "-o", "/dev/stdout").stdout)
        self.refuses("cannot write it: Is a directory", "export", ASSETS / "saw.png", "--format", "c", "-o", ".")

    def test_no_output_replaces_an_input(self) -> None:
        self.atlas(["a", "page"])
        (self.folder / "link.png").symlink_to("page.png")
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        for line in ("inspect page.png --png ./page.png", "hit atlas.json#a atlas.json#a --png link.png",
                     "export atlas.json -o atlas.json", "export atlas.json -o ."):
            self.refuses("one of the inputs", *line.split())
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)

    def test_png_taken_for_a_switch_replaces_no_art(self) -> None:
        art = self.png("a.png", "#.")
        self.png("b.png", ".#")
        self.refuses("would replace a.png", "inspect", "--png", "a.png", "b.png", status=2)
        self.assertEqual(size_of(art), (2, 1))
        for _ in range(2):
            self.call("inspect", "--png", "sheet.png", "b.png")
        self.call("inspect", "b.png", "--png", "a.png")
        self.assertEqual(size_of(art), size_of(self.folder / "sheet.png"))

    def test_art_named_before_an_input_needs_force(self) -> None:
        self.inputs()
        (self.folder / "link.png").symlink_to("a.png")
        for line in ("hit --png a.png b.png c.png", "hit b.png --png a.png c.png", "--png a.png hit b.png c.png",
                     "hit --png=a.png b.png c.png", "hit --pn a.png -- b.png c.png", "inspect b.png --png a.png c.png",
                     "export -o a.png b.png", "export -oa.png b.png", "export --out=a.png b.png",
                     "export --format c -o a.png b.png c.png", "export -o link.png b.png",
                     "export -o new/.././a.png b.png", "run --png a.png scene.json",
                     "run --animation a.png scene.json --png other.png"):
            with self.subTest(line):
                art = self.png("a.png", "#.")
                self.changes_nothing(".png, which looks like art", line, status=2)
                self.call("--force", *line.split())
                self.assertNotEqual(art.read_bytes(), png_bytes("#."))

    def test_art_named_last_is_replaced(self) -> None:
        self.inputs()
        for line in ("hit b.png c.png --png a.png --at 1,1", "hit --png x.png b.png c.png --png a.png",
                     "export b.png -oa.png", "run --png x.png scene.json --animation a.png"):
            with self.subTest(line):
                art = self.png("a.png", "#.")
                self.call(*line.split())
                self.assertNotEqual(art.read_bytes(), png_bytes("#."))

    def test_art_under_a_made_up_name_needs_force(self) -> None:
        self.inputs()
        for name, line in (("sprites/second.png", "export atlas.json -o sprites"),
                           ("sprites/second.png", "export atlas.json -o new/../sprites"),
                           ("film/0003.png", "run scene.json --frames film --png p.png --animation new/m.png")):
            with self.subTest(line):
                art = self.png(name, "#.")
                self.changes_nothing(f"{name}, which looks like art", line)
                self.call(*line.split(), "--force")
                self.assertNotEqual(art.read_bytes(), png_bytes("#."))

    def test_what_counts_as_art(self) -> None:
        self.inputs()
        self.level()
        for content in (png_with_chunk(b"tEXtSoftware\0hitmask editor"), png_with_chunk(b"tEXtSoftware\0painter"),
                        png_with_chunk(b"acTL\0\0\0\1\0\0\0\0"), png_bytes("#.")[:20]):
            self.write("a.png", content)
            self.changes_nothing("would replace a.png", "export -o a.png b.png", status=2)
        for name in "atlas.json", "level.tmx":
            self.changes_nothing(f"would replace {name}", f"export --format json -o {name} b.png", status=2)

    def test_every_line_can_be_run_twice(self) -> None:
        self.inputs()
        for line in ("inspect --png sheet.png b.png", "hit --png hit.png b.png c.png", "export -o mask.png b.png",
                     "export -o masks atlas.json", "run --png p.png --animation m.png --frames film scene.json",
                     "export -o o.h atlas.json", "export -o o.json atlas.json", "export -o o.svg atlas.json",
                     "export -o b.h b.png", "run --png /dev/null --animation /dev/null scene.json"):
            with self.subTest(line):
                self.call(*line.split())
                first = self.contents()
                self.call(*line.split())
                self.assertEqual(self.contents(), first)

    def test_one_refused_output_stops_them_all_even_with_force(self) -> None:
        self.inputs()
        (self.folder / "masks/second.png").mkdir(parents=True)
        self.png("film/0002.png", "#.")
        self.write("own.json", {**SCENE, "sprites": {"s": "film/0002.png"}})
        for line, message in {
            "run own.json --frames film": "one of the inputs",
            "inspect b.png --png new/../b.png": "one of the inputs",
            "run scene.json --png x.png --animation ./x.png": "another output",
            "run scene.json --frames new --png new//0002.png": "another output",
            "run scene.json --frames new --png b.png/x.png": "Not a directory",
            "export atlas.json -o masks": "second.png: cannot write it: Is a directory",
        }.items():
            with self.subTest(line):
                self.changes_nothing(message, line + " --force")

    def test_an_unwritable_folder_is_the_reason_given(self) -> None:
        self.inputs()
        (self.folder / "locked").mkdir(0o555)
        if subprocess.run(["mkdir", self.folder / "locked/probe"], preexec_fn=obey_permissions,
                          capture_output=True).returncode == 0:
            self.skipTest("this user can write anywhere")
        for line in ("export b.png -o locked/new/deeper", "export b.png -o locked/new/b.h",
                     "hit b.png c.png --png locked/new/p.png", "inspect b.png --png locked/p.png",
                     "run scene.json --frames film --png locked/new/p.png"):
            with self.subTest(line):
                self.changes_nothing("cannot write it: Permission denied", line, preexec_fn=obey_permissions)

    def signal_during_a_write(self, number: int, action: signal.Handlers, *arguments: str) -> int:
        """Freezes the command until it is caught with a temporary file, and returns its status after the signal."""
        for _ in range(50):
            with subprocess.Popen([PROGRAM, *arguments], cwd=self.folder, stdout=subprocess.DEVNULL,
                                  preexec_fn=lambda: signal.signal(number, action)) as job:
                while job.poll() is None:
                    if not any(self.folder.glob(".hitmask-*")):
                        continue
                    os.kill(job.pid, signal.SIGSTOP)
                    if not os.WIFSTOPPED(os.waitpid(job.pid, os.WUNTRACED)[1]):
                        break
                    is_caught = any(self.folder.glob(".hitmask-*"))
                    if is_caught:
                        os.kill(job.pid, number)
                    os.kill(job.pid, signal.SIGCONT)
                    if is_caught:
                        return job.wait()
        self.fail("no write was caught")

    def test_a_signal_leaves_no_temporary_file(self) -> None:
        self.png("sheet.png", block(200, 1))
        self.png("big.png", block(2048, 256))
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            for line in "export sheet.png --grid 1 -o .", "export big.png --grid 4 -o big.h":
                with self.subTest(line, signal=number):
                    self.assertEqual(self.signal_during_a_write(number, signal.SIG_DFL, *line.split()), -number)
                    self.assertEqual(list(self.folder.glob(".*")), [])

    def test_an_ignored_signal_stays_ignored(self) -> None:
        self.png("sheet.png", block(200, 1))
        line = "export sheet.png --grid 1 -o ."
        self.assertEqual(self.signal_during_a_write(signal.SIGHUP, signal.SIG_IGN, *line.split()), 0)
        self.assertEqual(size_of(self.folder / "199.png"), (1, 1))
