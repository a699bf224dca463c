"""Every sprite but the boss. Each takes a phase, which goes from 0 to 2 pi over its animation."""

import math

from picture import (BLACK, BONE, CRIMSON, CYAN, FIRE, GOLD, GREEN, PINK, STEEL, VIOLET, Picture, Ramp, clamp, noise,
                     shade)
from sculpt import Point, Sculpture, curve, limb, oval, plate, polar, union


def ship(phase: float) -> Picture:
    """Its three frames climb, fly level and dive."""
    roll = round(phase / math.tau * 3) - 1
    art = Sculpture(56, 40)
    for side in -1, 1:
        tip = side * (13 - 3 * side * roll - abs(roll))
        art.add(limb([(-12, tip * 0.72), (7, tip * 0.72)], 1.4, 0.8), STEEL, 1, 0.5)
        art.add(plate((4, side * 2), (-9, tip), (-18, tip), (-12, side * 2)), STEEL, 1.5, 0.68 - 0.08 * side)
        art.add(plate((-6, tip * 0.74), (-9, tip), (-18, tip), (-16, tip * 0.74)), CYAN, 1, 0.55)
    art.add(limb([(-17, 0), (-10, 0)], 3.4, 4.5), STEEL, 3, 0.35)
    art.add(plate((22, 1), (10, -3.5), (0, -5.5), (-13, -4.5), (-14, 4.5), (2, 5), (12, 3.5)), STEEL, 4, 0.86)
    art.add(limb([(-11, 2 - roll), (-1, 2 - roll)], 1, 0.8), GOLD, 1, 0.65)
    art.add(oval(5, -1.6 + roll * 0.7, 6.5, 2.7), CYAN, 2.5, 0.5)
    return art.picture()


def flame(phase: float) -> Picture:
    art = Sculpture(40, 12)
    art.add(limb([(7, 0), (-12 + 4 * math.sin(phase), 0)], 3.6, 0.5), GOLD, -2.5, 0.48)
    return art.picture(outline=False)


def laser(_: float) -> Picture:
    art = Sculpture(20, 8)
    art.add(limb([(-7, 0), (5, 0)], 0.7, 2.1), CYAN, -1.4, 0.5)
    return art.picture(outline=False)


def orb(phase: float) -> Picture:
    art = Sculpture(12, 12)
    art.add(oval(0, 0, 3.6), PINK, -2.6, 0.5 + 0.08 * math.sin(phase))
    return art.picture()


def needle(_: float) -> Picture:
    art = Sculpture(20, 8)
    art.add(limb([(-6, 0), (5, 0)], 0.6, 1.7), GOLD, -1.2, 0.5)
    return art.picture()


def drone(phase: float) -> Picture:
    art = Sculpture(48, 40)
    for side in -1, 1:
        art.add(plate((2, side * 3), (12, side * (13 + 2 * math.sin(phase))), (18, side * (13 + 2 * math.sin(phase))),
                      (11, side * 2)), VIOLET, 1.5, 0.7)
        art.add(limb(curve((0, side * 6), (-10, side * 15), (-18, side * (6 + 2 * math.cos(phase)))), 3, 0.6), BONE)
    art.add(limb([(10, 0), (17 + 2 * math.cos(2 * phase), 0)], 2.8, 0.8), GOLD, -2, 0.45)
    art.add(oval(2, 0, 11, 8), CRIMSON, 7, 0.6)
    art.add(oval(-2, 0, 8, 7.5), CRIMSON, 6, 0.68)
    art.add(oval(-4, 0, 4.6), VIOLET, 1, 0.1)
    art.add(oval(-4.5, 0, 3), GOLD, -2.5, 0.5)
    return art.picture()


def bat(phase: float) -> Picture:
    """Pure black throughout: only its alpha says where it is. Its eyes are holes."""
    art = Sculpture(64, 48)
    beat = math.sin(phase)
    for side in -1, 1:
        wrist = (side * 12, -5 - 8 * beat)
        tips = [polar(size, angle - 0.6 * beat) for size, angle in ((17, 0.1), (14, 0.75), (12, 1.4))]
        tips = [(wrist[0] + side * x, wrist[1] + y) for x, y in tips]
        wing = plate((0, -2), wrist, *tips, (0, 6))
        for a, b in zip(tips, tips[1:] + [(0, 6)]):
            middle = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
            wing -= oval(middle[0] * 1.15 - wrist[0] * 0.15, middle[1] * 1.15 - wrist[1] * 0.15, math.dist(a, b) * 0.42)
        art.add(wing, BLACK)
        art.add(limb([(0, -1), wrist, tips[0]], 1.6, 0.6), BLACK)
        art.add(limb([(side * 2, -5), (side * 4, -11)], 2, 0.5), BLACK)
        art.add(limb([(side, 5), (side * 3, 11)], 1.4, 0.6), BLACK)
    art.add(oval(0, 0, 4.6, 7.5), BLACK)
    picture = art.picture(outline=False)
    for x, y in (-3, -4), (-2, -3), (2, -4), (1, -3):
        picture.put(32 + x, 24 + y, 0)
    return picture


def turret(phase: float) -> Picture:
    art = Sculpture(48, 48)
    art.add(limb([(0, 0), (0, -17)], 3, 2), STEEL, 2.5, 0.55)
    art.add(plate((-4, -19), (4, -19), (4, -15), (-4, -15)), GOLD, 1.5, 0.6)
    art.add(oval(0, 2, 11), CRIMSON, 8, 0.62)
    art.add(plate((-11, 4), (11, 4), (17, 13), (-17, 13)), STEEL, 2.5, 0.42)
    for x in -8, 0, 8:
        art.add(oval(x, 9, 1.5), GOLD, 1, 0.6)
    art.add(oval(0, -2, 3.2), GOLD, -2.5, 0.4 + 0.2 * math.sin(phase))
    return art.picture()


def jelly(phase: float) -> Picture:
    art = Sculpture(56, 80)
    for i in range(5):
        length = 9 - abs(i - 2)
        strand = [((i - 2) * (5 + j * 0.25) + math.sin(phase - j * 0.8 + i) * j * 0.42, j * 4 - 5)
                  for j in range(length)]
        art.add(limb(strand, 1.7, 0.6), PINK, 1.5, 0.5 + 0.15 * (i % 2))
    width = 17 + 1.6 * math.sin(phase)
    art.add(oval(0, -6, width, 35 - width) - plate((-30, -3), (30, -3), (30, 30), (-30, 30)), VIOLET, 8, 0.8)
    art.add(oval(0, -12, 7, 5.5), PINK, -5, 0.42 + 0.1 * math.cos(phase))
    for i in range(7):
        art.add(oval((i - 3) * width / 3.4, -3, 3, 2.5), PINK, 2, 0.65)
    return art.picture()


def saw(_: float) -> Picture:
    art = Sculpture(96, 96)
    for i in range(7):
        angle = i * math.tau / 7
        back = curve(polar(24, angle - 0.62), polar(42, angle - 0.3), polar(45, angle + 0.3))
        art.add(plate(*back, polar(33, angle + 0.1), polar(24, angle + 0.2)), STEEL, 3, 0.78)
        art.add(limb([polar(6, angle), polar(24, angle + 0.25)], 2.6, 1.6), STEEL, 2, 0.45)
    art.add(oval(0, 0, 28) - oval(0, 0, 21), STEEL, 2, 0.55)
    art.add(oval(0, 0, 26) - oval(0, 0, 23), GOLD, 0.1, 0.66,
            lambda x, y: -0.6 if math.sin(math.atan2(y, x) * 7) > 0.3 else 0)
    art.add(oval(0, 0, 9), CRIMSON, 5, 0.6)
    art.add(oval(0, 0, 3.6), GOLD, -3, 0.45)
    return art.picture()


def capsule(phase: float, ramp: Ramp, strokes: list[list[Point]]) -> Picture:
    art = Sculpture(32, 32)
    for i in range(4):
        angle = (phase + i * math.tau) / 4
        art.add(limb([polar(9, angle), polar(12.5, angle)], 2.4, 0.8), STEEL, 1.5, 0.85)
    art.add(oval(0, 0, 9.6), ramp, 4, 0.72)
    art.add(oval(0, 0, 7.2), ramp, 0.1, 0.3)
    for stroke in strokes:
        art.add(limb(stroke, 1.05, 1.05), ramp, -0.1, 0.6)
    return art.picture()


def spread(phase: float) -> Picture:
    return capsule(phase, GOLD, [[(-4, 3), (-0.5, 0), (-4, -3)], [(1, 3), (4.5, 0), (1, -3)]])


def repair(phase: float) -> Picture:
    return capsule(phase, GREEN, [[(-4, 0), (4, 0)], [(0, -4), (0, 4)]])


def blast(phase: float) -> Picture:
    age = phase / math.tau
    picture = Picture(64, 64)
    puffs = [(*polar((5 + 15 * age ** 0.5) * (0.7 + 0.3 * (i % 2)), i * 0.9), 6 + 7 * age ** 0.4 - i % 3)
             for i in range(7)] + [(0, 0, 13 - 14 * age * age)]
    for column, row in picture.places():
        x, y = column - 31.5, row - 31.5 + 3 * age
        depth = max(radius - math.hypot(x - px, y - py) for px, py, radius in puffs)
        depth += 2.5 * noise(x / 4, y / 4 + age * 2, 5) - 10 * age ** 3
        if depth > 0:
            picture.put(column, row, shade(FIRE, 0.66 - age * 0.85 + depth * 0.06 - y * 0.004, column, row))
    return picture


def glow(_: float) -> Picture:
    """White, for the game to tint and add to the scene."""
    picture = Picture(64, 64)
    for x, y in picture.places():
        alpha = round(clamp(1 - math.hypot(x - 31.5, y - 31.5) / 32) ** 2 * 31) * 8
        picture.put(x, y, 0xFFFFFF00 | alpha if alpha else 0)
    return picture


def logo(_: float) -> Picture:
    letters: list[list[list[Point]]] = [
        [[(0, 0), (0, 8)], [(6, 0), (6, 8)], [(0, 4), (6, 4)]],
        [[(0, 0), (0, 8)]],
        [[(0, 0), (6, 0)], [(3, 0), (3, 8)]],
        [[(0, 8), (0, 0), (3.5, 5), (7, 0), (7, 8)]],
        [[(0, 8), (0, 2), (2, 0), (6, 0), (6, 8)], [(0, 5), (6, 5)]],
        [[(6, 0), (1, 0), (0, 1), (0, 3), (1, 4), (5, 4), (6, 5), (6, 7), (5, 8), (0, 8)]],
        [[(0, 0), (0, 8)], [(6, 0), (2, 4), (6, 8)], [(0, 4), (2, 4)]],
    ]
    art = Sculpture(288, 56)
    left = -27.5
    for number, strokes in enumerate(letters):
        lines = [limb([((left + x + (4 - y) * 0.2) * 4.4, (y - 4) * 4.4) for x, y in stroke], 4.6, 4.6)
                 for stroke in strokes]
        art.add(union(lines), GOLD if number < 3 else CYAN, 3, 0.68, lambda _, y: -y * 0.009)
        left += max(x for stroke in strokes for x, _ in stroke) + 3
    return art.picture()
