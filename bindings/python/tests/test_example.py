"""The example game, played by a script with no display."""
import pathlib
import runpy
from collections.abc import Iterator
from typing import Any

import pygame
import pytest

import hitmask

EXAMPLE = pathlib.Path(__file__).parents[1] / "examples" / "saw.py"


@pytest.fixture
def saw(monkeypatch: pytest.MonkeyPatch) -> Iterator[dict[str, Any]]:
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.init()
    pygame.display.set_mode((640, 400))
    yield runpy.run_path(str(EXAMPLE))
    pygame.quit()


def chase(game: Any) -> tuple[int, bool, bool]:
    """Turns toward the first gem, fires, and closes in slowly."""
    way = game.gems.sprites()[0].position - game.ship.position
    error = (-way.as_polar()[1] - game.ship.angle + 180) % 360 - 180
    wobble = 25 * (game.frame // 14 % 3 - 1) * (way.length() < 150)
    return (error + wobble > 2) - (error + wobble < -2), abs(error) < 15 and game.ship.velocity.length() < 0.8, True


def test_a_script_digs_out_gems(saw: dict[str, Any]) -> None:
    game = saw["Game"]()
    before = game.cliff.mask.copy()
    while len(game.gems) > 2 and game.frame < 3000:
        game.update(saw["Controls"](*chase(game)))
    game.draw(pygame.display.get_surface())
    assert len(game.gems) == 2 and game.craters > 10 and game.parried > 0
    assert game.cliff.mask.count < before.count - 2000
    assert hitmask.Mask.from_image(game.cliff.picture).to_bits() == game.cliff.mask.to_bits()


def test_the_saw_cuts_the_cliff_and_the_ship(saw: dict[str, Any]) -> None:
    game = saw["Game"]()
    before = game.cliff.mask.count
    for _ in range(200):
        game.update(saw["Controls"]())
    assert game.cliff.mask.count < before and game.crashes == 0
    game.ship.position.update(game.saw.position)
    game.update(saw["Controls"]())
    assert game.crashes == 1 and game.ship.position == saw["HOME"]


def test_the_main_loop_runs_until_escape(saw: dict[str, Any], monkeypatch: pytest.MonkeyPatch) -> None:
    frames = [[], [], [pygame.event.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE)]]
    monkeypatch.setattr(pygame.event, "get", lambda: frames.pop(0))
    saw["main"]()
    assert not frames and not pygame.get_init()
