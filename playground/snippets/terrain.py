"""A character walks into a crater that was just dug."""
from hitmask import Mask, Shape, World

width, height = 640, 128
rgba = b"\xff" * (4 * width * height)
stick, jumps, seconds = 1, False, 1 / 60

# show
world = World()
rock = Mask.from_pixels(rgba, width, height)
ground = world.create_body(rock, 320, 64)
hero = world.create_body(Shape.box(10, 20), 40, -11).set_character()

# Dig. The world sees it at once; rock.add() builds.
rock.carve(Shape.circle(60).place(135, -30), placed=ground.collider)
# hide

for frame in range(60):
    # show
    # Each frame:
    fall = -310 if jumps and hero.on_floor else hero.velocity.y + 900 * seconds
    hero.move((95 * stick, fall), seconds)
    world.step()
    # hide

assert hero.on_floor and hero.body.y > 15
