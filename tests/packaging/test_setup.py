"""Runs scripts/setup.sh on pretended machines: a PATH of stand-ins, where zlib is missing until it is installed."""
import pathlib
import shutil
import subprocess
import tempfile
import unittest

SETUP = pathlib.Path(__file__).resolve().parents[2] / "scripts/setup.sh"
INSTALLER = 'echo "${0##*/} $*" >>"$HOME/log"; echo noise; case "$*" in *install*zlib*) : >"$HOME/zlib" ;; esac'
SUDO = 'case $1 in -*) exit 0 ;; esac; echo sudo >>"$HOME/log"; exec "$@"'


class Setup(unittest.TestCase):
    def need(self, user: int, programs: dict[str, str]) -> tuple[int, str, str]:
        """The exit status, standard error, and what the package manager was asked."""
        with tempfile.TemporaryDirectory() as folder:
            home = pathlib.Path(folder)
            for name in "bash", "dirname", "env", "grep", "tr":
                (home / name).symlink_to(str(shutil.which(name)))
            basics = {"cc": "", "cmake": "", "make": "", "id": f"echo {user}",
                      "pkg-config": '[ "$2" != zlib ] || [ -e "$HOME/zlib" ]'}
            for name, script in (basics | programs).items():
                (home / name).write_text(f"#!/bin/sh\n{script}\n")
                (home / name).chmod(0o755)
            (home / "log").touch()
            result = subprocess.run([home / "bash", "-euo", "pipefail", "-c", 'source "$0"; need command', SETUP],
                                    env={"PATH": folder, "HOME": folder}, text=True, capture_output=True)
            self.assertEqual(result.stdout, "")
            return result.returncode, result.stderr, (home / "log").read_text()

    def test_root_needs_no_sudo(self) -> None:
        status, _, log = self.need(0, {"apt-get": INSTALLER})
        self.assertEqual(status, 0)
        self.assertRegex(log, r"^apt-get update\napt-get .* --no-install-recommends zlib1g-dev\n$")

    def test_a_user_goes_through_sudo(self) -> None:
        status, _, log = self.need(1000, {"apt-get": INSTALLER, "sudo": SUDO})
        self.assertEqual(status, 0)
        self.assertRegex(log, r"sudo\napt-get .* zlib1g-dev\n$")

    def test_a_user_without_sudo_is_given_the_command(self) -> None:
        status, message, log = self.need(1000, {"apt-get": INSTALLER})
        self.assertEqual((status, log), (1, ""))
        self.assertIn("apt-get install zlib1g-dev", message)

    def test_a_failed_install_shows_why(self) -> None:
        status, message, _ = self.need(0, {"apt-get": "echo no space left; exit 100"})
        self.assertEqual(status, 1)
        self.assertIn("no space left", message)

    def test_homebrew(self) -> None:
        status, message, log = self.need(501, {"brew": INSTALLER})
        self.assertEqual(status, 0, message)
        self.assertIn("brew install zlib\n", log)

    def test_elsewhere_it_says_what_is_missing(self) -> None:
        status, message, _ = self.need(1000, {})
        self.assertEqual(status, 1)
        self.assertIn("Missing: zlib.", message)

    def test_nothing_is_installed_when_all_is_there(self) -> None:
        self.assertEqual(self.need(0, {"apt-get": INSTALLER, "pkg-config": ""}), (0, "", ""))


if __name__ == "__main__":
    unittest.main()
