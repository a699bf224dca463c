"""The boss: an armored anglerfish with torn fins, and its parts. Each part's joint is at its picture's center."""

import math

from picture import BONE, CRIMSON, CYAN, GOLD, PINK, STEEL, VIOLET, Picture, chance, noise
from sculpt import Point, Sculpture, curve, limb, oval, plate, polar


def scales(x: float, y: float) -> float:
    row = math.floor(y / 7)
    across, down = (x / 9 + row % 2 / 2) % 1, y / 7 % 1 - 0.5
    edge = across + down * down * 1.6
    return (-0.17 if 0.88 < edge < 1.06 else 0.07 * (edge % 1)) + 0.07 * noise(x / 14, y / 14, 3)


def add_fin(art: Sculpture, root: Point, angles: tuple[float, float], size: float, rays: int, phase: float) -> None:
    """Spines with torn webs between them."""
    tips = []
    for i in range(rays):
        angle = angles[0] + (angles[1] - angles[0]) * i / (rays - 1) + 0.07 * math.sin(phase + i * 0.7)
        tips.append(polar(size * (0.78 + 0.22 * chance(i, rays, int(size))), angle, root))
    for i, (a, b) in enumerate(zip(tips, tips[1:])):
        notch = ((a[0] + b[0]) * 0.36 + root[0] * 0.28, (a[1] + b[1]) * 0.36 + root[1] * 0.28)
        art.add(plate(root, a, notch, b).ragged(2.2, 4, i), CRIMSON, 1, 0.1,
                lambda x, y: 0.62 * math.dist((x, y), root) / size)
    for tip in tips:
        art.add(limb([root, tip], 3.2, 0.7), VIOLET, 2, 0.72)


def add_teeth(art: Sculpture, hinge: Point, lip: Point, direction: int) -> None:
    for i in range(8):
        share = 1 - i / 9
        x, y = hinge[0] + (lip[0] - hinge[0]) * share, hinge[1] + (lip[1] - hinge[1]) * share
        length = (7 + 19 * share * (1 if i % 2 == 0 else 0.5)) * direction
        art.add(limb(curve((x, y), (x - 5, y + length * 0.6), (x + 1, y + length)), 1.6 + 1.6 * share, 0.4),
                BONE, 2, 0.85)


def boss(phase: float) -> Picture:
    art = Sculpture(288, 240)
    sway, gape = math.sin(phase), 7 * math.cos(phase)
    add_fin(art, (2, -16), (-1.95, -0.45), 94, 8, phase + 1)
    add_fin(art, (24, 22), (0.5, 1.65), 72, 5, phase + 2)
    for i in range(4):
        barbel = [(-62 + i * 15 + j * 2.5 + math.sin(phase + j * 0.9 + i * 2) * j * 0.8, 48 + j * (9 - i % 2 * 2))
                  for j in range(8)]
        art.add(limb(barbel, 3, 0.6), CRIMSON, 2, 0.5)
    for i in range(4, -1, -1):
        art.add(oval(34 + i * 13, i * sway, 24 - i * 3, 44 - i * 8).ragged(3, 6, i), VIOLET, 20 - i * 3, 0.56, scales)

    hinge, upper_lip, lower_lip = (-16.0, 14.0), (-88.0, -16.0), (-100.0, 42 + gape)
    art.add(oval(-30, 12, 36, 34), CRIMSON, 0.1, 0.08)
    art.add(oval(-36, 13, 19, 15), CRIMSON, -12, 0.28 + 0.08 * sway)
    art.add(oval(-35, 13, 8), GOLD, -7, 0.5)
    add_teeth(art, hinge, upper_lip, 1)
    add_teeth(art, hinge, lower_lip, -1)
    mouth = plate(hinge, (-112, -26), (-130, 52 + gape * 1.35))
    art.add((oval(-14, 0, 66, 58) - mouth).ragged(3, 7, 9), VIOLET, 26, 0.6, scales)
    art.add(plate(lower_lip, hinge, (0, 24), (-14, 50), (-50, 62 + gape / 2), (-86, 59 + gape)).ragged(2.5, 5, 2),
            VIOLET, 9, 0.6, scales)
    art.add(limb([lower_lip, hinge], 3.6, 2.4), CRIMSON, 3, 0.6)
    art.add(plate(upper_lip, (-78, -38), (-52, -56), (-22, -52), (-6, -22), hinge).ragged(2.5, 6, 4), VIOLET, 12, 0.7,
            lambda x, y: 0.1 * noise(x / 3, y / 3, 8))
    art.add(limb([upper_lip, hinge], 3.6, 2.4), CRIMSON, 3, 0.6)

    for x, y, size in (-68, -44, 15), (-52, -53, 21), (-34, -54, 17):
        art.add(limb(curve((x, y), (x + 1, y - size * 0.7), (x + size * 0.6, y - size)), 4, 0.5), BONE, 3, 0.7)
    for i in range(3):
        art.add(limb(curve((4 + i * 9, -26 + i * 3), (16 + i * 9, -12), (9 + i * 9, 4 - i * 2)), 2, 1), PINK, -1.5, 0.3)
    for i in range(6):
        art.add(oval(44 + i * 8, -9 + i * 1.6 + sway * i * 0.6, 2.4 - i * 0.2), CYAN, -1.5, 0.45)
    add_fin(art, (12, 22), (0.05 + 0.15 * sway, 1.0 + 0.15 * sway), 46, 4, phase)
    art.add(oval(-44, -26, 13, 11.5), CRIMSON, 3, 0.35)
    art.add(oval(-44, -26, 10, 8.5), GOLD, -7, 0.42)
    art.add(oval(-46, -26, 2, 7), VIOLET, 0.1, 0)
    art.add(plate((-63, -21), (-62, -38), (-44, -45), (-18, -48), (-30, -36)), VIOLET, 3, 0.74)
    art.add(limb(curve((-58, -48), (-84, -122 + 5 * sway), (-118, -68)), 3, 1), VIOLET, 2, 0.75)
    art.add(oval(-119, -62, 7.5), CYAN, -6, 0.5)
    return art.picture()


def tail(phase: float) -> Picture:
    art = Sculpture(128, 128)
    add_fin(art, (0, 0), (-1.05, 1.05), 58, 7, phase)
    art.add(oval(0, 0, 9).ragged(2, 5, 1), VIOLET, 7, 0.56, scales)
    return art.picture()


def arm(_: float) -> Picture:
    """One link. The next joint is 64 px along it."""
    art = Sculpture(144, 40)
    for x in 20, 32, 44:
        art.add(limb(curve((x, 0), (x + 1, -10), (x - 5, -14)), 3, 0.5), BONE, 2, 0.75)
    art.add(limb([(0, 0), (64, 0)], 3.5, 3.5), STEEL, 3, 0.7)
    for x in 42, 30, 18:
        art.add(oval(x, 0, 10, 9 - x / 14), VIOLET, 5, 0.65)
    art.add(oval(0, 0, 10), STEEL, 4, 0.6)
    art.add(oval(0, 0, 6), CRIMSON, 3, 0.55)
    art.add(oval(0, 0, 2.6), GOLD, -2, 0.45)
    return art.picture()


def wave(_: float) -> Picture:
    """A shockwave: four arcs, with gaps to fly through."""
    art = Sculpture(208, 208)
    for quarter in range(4):
        arc = [polar(96, quarter * math.pi / 2 + i * 0.075) for i in range(-6, 7)]
        for half in arc[6:], arc[6::-1]:
            art.add(limb(half, 4.5, 0.8), CYAN, -3, 0.5)
    return art.picture(outline=False)
