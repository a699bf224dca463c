"""A bullet crosses a turning blade within one frame."""
# show
from hitmask import Mask, Shape
# hide

width, height = 128, 4
rgba = b"\xff" * (4 * width * height)

# show
saw = Mask.from_pixels(rgba, width, height).place(0, 0, angle=1.5)
bullet = Shape.circle(2).place(-20, 30)

# In this frame the bullet flies 40 px, and the saw turns 0.14 radians.
impact = bullet.sweep(saw, shift=(40, 0), other_turn=0.14)
if impact:
    print("hit at", impact.point, "after", impact.time, "of the frame")
# hide

assert not bullet.overlaps(saw) and impact and 0.3 < impact.time < 0.5
