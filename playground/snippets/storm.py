"""One call sweeps a batch of bullets. The first flies at the boss, and the second past it."""
from hitmask import Mask, World

mask = Mask(64, 64, solid=True)
starts = [(0, 200), (0, 0)]
ends = [(600, 200), (600, 0)]

# show
world = World()
boss = world.create_body(mask, 400, 200)

# Each frame. Bullets stay in your own lists, or numpy arrays of shape (n, 2).
boss.move_to(398, 201, angle=0.02)
world.step()
hits = world.cast_bullets(starts, ends)
for hit in hits:
    print("bullet", hit.index, "hit at", hit.impact.point)
# hide

assert list(hits.indices) == [0]
