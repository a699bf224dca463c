"""Plays the demo in a real window, on an X server of its own, with real keys and clicks. Usage: window.py PROGRAM"""

import os
import shutil
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

SKIPPED = 77
PATIENCE = 60  # Seconds to wait for one thing.
WIDTH, HEIGHT, ZOOM = 1280, 720, 2

State = dict[str, str]


class Demo:
    """The program, and the state that it prints for each frame."""

    def __init__(self, program: str, display: str, screen: Path) -> None:
        self.environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software",
                            "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.process = subprocess.Popen([program, "--trace"], env=self.environment, stdout=subprocess.PIPE, text=True)
        self.screen = screen
        self.state: State = {}
        self.changed = threading.Condition()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        assert self.process.stdout
        for line in self.process.stdout:
            fields, label = line.rstrip("\n").split(" label=")
            with self.changed:
                self.state = {**dict(field.split("=") for field in fields.split()), "label": label}
                self.changed.notify_all()

    def wait(self, what: str, condition: Callable[[State], bool]) -> State:
        deadline = time.monotonic() + PATIENCE
        with self.changed:
            while not (self.state and condition(self.state)):
                if self.process.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"FAILED: {what}; the last state was {self.state}")
                self.changed.wait(1)
            print("ok:", what)
            return self.state

    def send(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True, timeout=PATIENCE)

    def press(self, key: str, what: str, **wanted: str) -> State:
        self.send("key", key)
        return self.wait(what, lambda state: wanted.items() <= state.items())

    def hold(self, key: str, what: str, condition: Callable[[State], bool]) -> None:
        self.send("keydown", key)
        self.wait(what, condition)
        self.send("keyup", key)

    def click(self, x: int, y: int, name: str) -> None:
        self.send("mousemove", x * ZOOM, y * ZOOM, "click", 1)
        self.wait(f"a click names {name}", lambda state: state["label"].startswith(name))

    def pixel(self, x: int, y: int) -> int:
        """0xRRGGBB, from the X server's own picture, whose pixels end its file."""
        with self.screen.open("rb") as file:
            file.seek(-4 * (WIDTH * HEIGHT - (y * WIDTH + x) * ZOOM), os.SEEK_END)
            return int(struct.unpack("=I", file.read(4))[0]) & 0xFFFFFF


def play(demo: Demo) -> None:
    demo.wait("the title shows", lambda state: state["title"] == "1")
    demo.send("mousemove", WIDTH // 2, HEIGHT // 2)
    demo.send("search", "--sync", "--name", "hitmask demo", "windowfocus", "--sync")
    demo.press("space", "space starts a game", title="0")

    for key, axis, sign in ("Up", "y", -1), ("Down", "y", 1), ("d", "x", 1), ("a", "x", -1):
        start = int(demo.state[axis])
        demo.hold(key, f"{key} flies the ship", lambda state: (int(state[axis]) - start) * sign > 15)
    shots = int(demo.state["shots"])
    demo.hold("space", "space keeps firing", lambda state: int(state["shots"]) > shots + 2)
    for number, name in enumerate(("box", "circle", "pixel", "buffer", "sweep"), 1):
        demo.press(str(number), f"{number} chooses {name}", method=name)
    demo.press("b", "b starts the storm", storm="1")
    demo.press("b", "b ends it", storm="0")
    demo.press("r", "r restarts", shots="0", hull="10")
    demo.wait("the new game runs", lambda state: int(state["tick"]) > 1)

    paused = demo.press("p", "p pauses", paused="1")
    demo.click(int(paused["x"]), int(paused["y"]), "ship")
    demo.click(320, 6, "rock")
    demo.click(int(paused["x"]) + 18, int(paused["y"]) - 11, "nothing")  # In the ship's box, but not on the ship.
    rock_in_buffer = 0x2848A8
    demo.wait("the screen shows no buffer", lambda _: demo.pixel(524, 36) not in (0, rock_in_buffer))
    demo.press("Tab", "tab turns the overlay on", overlay="1")
    demo.wait("the screen shows the buffer", lambda _: demo.pixel(524, 36) == rock_in_buffer)
    demo.wait("no tick passed in the pause", lambda state: state["tick"] == paused["tick"])
    demo.send("key", "p")
    demo.wait("p goes on", lambda state: int(state["tick"]) > int(paused["tick"]))

    demo.send("key", "Escape")
    if demo.process.wait(PATIENCE) != 0:
        sys.exit("FAILED: escape did not end it cleanly")


def main() -> None:
    for tool in "Xvfb", "xdotool":
        if not shutil.which(tool):
            print(f"{tool} is not installed")
            sys.exit(1 if os.environ.get("CI") else SKIPPED)
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        # The server picks a free display, and prints its number when it is ready.
        server = stack.enter_context(subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-nolisten", "tcp",
             "-noreset"], stdout=subprocess.PIPE, text=True))
        stack.callback(server.terminate)
        number = server.stdout.readline().strip() if server.stdout else ""
        if not number:
            sys.exit("FAILED: Xvfb did not start")
        demo = Demo(sys.argv[1], f":{number}", Path(folder) / "Xvfb_screen0")
        stack.callback(demo.process.kill)
        play(demo)


if __name__ == "__main__":
    main()
