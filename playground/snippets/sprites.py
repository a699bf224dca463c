"""Two sprites: what they share and the way out, or else the gap."""
from hitmask import Mask

width, height = 32, 32
ship_rgba = bytes([200]) * (4 * width * height)
rock_rgba = bytes([255]) * (4 * width * height)
x, y = 30.0, 0.0

# show
ship = Mask.from_pixels(ship_rgba, width, height, min_alpha=128)
rock = Mask.from_pixels(rock_rgba, width, height).place(0, 0)
placed = ship.place(x, y, angle=0.3, scale=(-2, 2))  # Turned, doubled and flipped.

if contact := placed.collide(rock):
    print("they share", placed.overlap_area(rock), "square px")
    x += contact.normal.x * contact.depth  # The way out.
    y += contact.normal.y * contact.depth
else:
    print("the gap is", placed.distance(rock), "px")
# hide

freed = ship.place(x, y, angle=0.3, scale=(-2, 2))
assert contact and not freed.overlaps(rock) and freed.distance(rock) < 1
