#!/usr/bin/env python3
"""Dig the gems out of the cliff, and keep clear of the saw. Arrow keys fly, space fires, and Escape quits."""
import pathlib
import random
from typing import Any, NamedTuple

import pygame
from pygame.math import Vector2
from pygame.sprite import Group
from pygame.surface import Surface

import hitmask
from hitmask.pygame import GroupSweep, collide_transformed, place_sprite

ASSETS = pathlib.Path(__file__).resolve().parents[3] / "assets"
WIDTH, HEIGHT = 640, 400
HOME = (60, 60)
GEMS = [(175, 350), (275, 372), (430, 368), (520, 352)]
SHOT_SPEED = 45  # In px a frame: many times the thickness of the saw's teeth.
CRATER = hitmask.Shape.circle(13)


class Controls(NamedTuple):
    turn: int = 0  # 1 is to the left.
    thrust: bool = False
    fire: bool = False


class Thing(pygame.sprite.Sprite):
    """The mask is made once. hitmask reads position, angle and scale: the picture is turned only to draw it."""

    def __init__(self, picture: Surface, position: Any, *groups: Any, scale: float = 1) -> None:
        super().__init__(*groups)
        self.picture = picture
        self.mask = hitmask.Mask.from_image(picture)
        self.position = Vector2(position)
        self.angle = 0.0
        self.scale = scale
        self.velocity = Vector2()
        self.spin = 0.0

    def update(self, *args: Any, **kwargs: Any) -> None:
        self.position = self.position + self.velocity
        self.angle += self.spin

    def draw(self, screen: Surface) -> None:
        image = self.picture
        if self.angle or self.scale != 1:
            image = pygame.transform.rotozoom(image, self.angle, self.scale)
        screen.blit(image, image.get_rect(center=self.position))


def load(name: str) -> Surface:
    return pygame.image.load(ASSETS / name).convert_alpha()


class Game:
    def __init__(self) -> None:
        self.ships: Any = Group()
        self.shots: Any = Group()
        self.hazards: Any = Group()
        self.gems: Any = Group()
        self.ship = Thing(load("ship.png"), HOME, self.ships, scale=0.4)
        self.cliff = Thing(load("cliff.png"), (WIDTH / 2, HEIGHT - 64), self.hazards)
        self.saw = Thing(load("saw.png"), (WIDTH / 2, 150), self.hazards)
        self.saw.velocity, self.saw.spin = Vector2(1.1, 0.8), 9
        for position in GEMS:
            Thing(load("gem.png"), position, self.gems, scale=0.7).spin = 1
        self.shot_picture = Surface((10, 3), pygame.SRCALPHA)
        self.shot_picture.fill("gold")
        self.shot_sweep = GroupSweep(self.shots, self.hazards)
        self.ship_sweep = GroupSweep(self.ships, self.hazards)
        self.sparks: list[tuple[Vector2, Vector2, int]] = []  # From where, which way, and in which frame.
        self.random = random.Random(1)
        self.font = pygame.font.Font(None, 24)
        self.frame = self.crashes = self.craters = self.parried = 0

    def update(self, controls: Controls) -> None:
        self.frame += 1
        self.steer(controls)
        saw = self.saw
        if not 170 < saw.position.x < WIDTH - 64:
            saw.velocity.x *= -1
        if not 64 < saw.position.y < 280:
            saw.velocity.y *= -1
        for group in (self.ships, self.shots, self.hazards, self.gems):
            group.update()
        self.carve(place_sprite(saw))
        self.collide()

    def steer(self, controls: Controls) -> None:
        ship = self.ship
        ahead = Vector2(1, 0).rotate(-ship.angle)
        ship.spin = 4 * controls.turn
        ship.velocity = 0.94 * ship.velocity + 0.2 * controls.thrust * ahead
        if not (0 <= ship.position.x < WIDTH and 0 <= ship.position.y < HEIGHT):
            ship.position.update(ship.position.x % WIDTH, min(max(ship.position.y, 0), HEIGHT - 1))
            self.ship_sweep.teleport(ship)  # Or it would be swept across the screen.
        if controls.fire and self.frame % 5 == 0:
            shot = Thing(self.shot_picture, ship.position, self.shots)
            shot.angle, shot.velocity = ship.angle, SHOT_SPEED * ahead
            self.shot_sweep.teleport(shot)  # Its path starts at the ship.

    def collide(self) -> None:
        for shot, (target, *_) in self.shot_sweep.collide(dokilla=True).items():
            impact = self.shot_sweep.impact(shot, target)
            self.burst(impact.point, 6)
            if target is self.cliff:
                self.carve(CRATER.place(*impact.point))
                self.craters += 1
            else:
                self.parried += 1
        self.shots.remove([shot for shot in self.shots if shot.position.distance_to(self.ship.position) > 2 * WIDTH])

        for gem in self.gems:
            if collide_transformed(self.ship, gem):
                self.burst(gem.position, 20)
                gem.kill()
        if self.ship_sweep.collide():
            self.burst(self.ship.position, 40)
            self.crashes += 1
            self.ship.position, self.ship.velocity = Vector2(HOME), Vector2()
            self.ship_sweep.teleport(self.ship)

    def carve(self, brush: hitmask.Collider) -> None:
        """Takes the brush out of the cliff's mask, and clears the same pixels of its picture."""
        cliff = self.cliff
        change = cliff.mask.carve(brush, placed=place_sprite(cliff))
        if change.count:
            cliff.mask.write_image(cliff.picture, area=change.bounds, empty_color=(0, 0, 0, 0))

    def burst(self, point: Any, count: int) -> None:
        for _ in range(count):
            velocity = Vector2(self.random.uniform(0.5, 3), 0).rotate(self.random.uniform(0, 360))
            self.sparks.append((Vector2(point), velocity, self.frame))

    def draw(self, screen: Surface) -> None:
        screen.fill((14, 16, 30))
        for thing in (*self.hazards, *self.gems, *self.shots, *self.ships):
            thing.draw(screen)
        self.sparks = [spark for spark in self.sparks if self.frame - spark[2] < 14]
        for start, velocity, frame in self.sparks:
            pygame.draw.circle(screen, "orange", start + velocity * (self.frame - frame), 1.5)
        goal = f"Gems left: {len(self.gems)}" if self.gems else "You have them all!"
        text = f"{goal}    Crashes: {self.crashes}    Arrows fly, space fires"
        screen.blit(self.font.render(text, True, "white"), (10, 8))


def main() -> None:
    pygame.init()
    pygame.display.set_caption("hitmask: the saw")
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    game, clock = Game(), pygame.time.Clock()
    while not any(event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE)
                  for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        game.update(Controls(keys[pygame.K_LEFT] - keys[pygame.K_RIGHT], keys[pygame.K_UP], keys[pygame.K_SPACE]))
        game.draw(screen)
        pygame.display.flip()
        clock.tick(60)
    pygame.quit()


if __name__ == "__main__":
    main()
