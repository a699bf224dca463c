"""Replays the scene that was recorded from C. Every result must be the same to the last bit."""
import pathlib
from array import array

from hitmask import Body, Mask, Shape, Snapshot, World

SCENE = pathlib.Path(__file__).resolve().parents[2] / "scene.txt"
Result = list[object]


class Player:
    snapshot: Snapshot

    def __init__(self) -> None:
        self.world = World()
        self.masks: list[Mask] = []
        self.bodies: list[Body] = []

    def play(self, verb: str, words: list[str]) -> list[Result]:
        if verb == "mask":
            rows = words[0].split("/")
            pixels = b"".join(b"\xff" * 4 if texel == "#" else bytes(4) for row in rows for texel in row)
            self.masks.append(Mask.from_pixels(pixels, len(rows[0]), len(rows)))
            return []
        return self.call(verb, [int(word) if word.isdigit() else float(word) for word in words])

    def call(self, verb: str, numbers: list) -> list[Result]:  # type: ignore[type-arg]
        world, bodies = self.world, self.bodies
        match verb, *numbers:
            case "rule", layer_a, layer_b, tag:
                world.add_rule(layer_a, layer_b, tag)
            case "sprite" | "circle", art, x, y, angle, layer:
                shape = self.masks[art] if verb == "sprite" else Shape.circle(art)
                bodies.append(world.create_body(shape, x, y, angle, layer=layer, user_data=len(bodies)))
            case "attach", child, parent, x, y, angle:
                bodies[child].attach(bodies[parent], x, y, angle)
            case "character", body, layer:
                bodies[body].set_character(layers=layer)
            case "move", body, x, y, angle:
                bodies[body].move_to(x, y, angle)
            case "scale", body, x, y:
                bodies[body].scale_to((x, y))
            case "walk", body, x, y, seconds:
                character = bodies[body].character
                assert character
                character.move((x, y), seconds)
            case ["save"]:
                self.snapshot = world.snapshot()
            case ["restore"]:
                world.restore(self.snapshot)
            case "carve", mask, x, y, radius:
                return [[self.masks[mask].carve(Shape.circle(radius).place(x, y)).count]]
            case ["step"]:
                return [[event.phase.name.lower(), event.tag, event.a.user_data, event.b.user_data, event.impact.time,
                         *event.impact.point] for event in world.step()]
            case "where", body:
                character = bodies[body].character
                assert character
                return [[*bodies[body].position, character.on_floor]]
            case "bullets", radius, layer, *ends:
                starts = array("f", (value for i, value in enumerate(ends) if i % 4 < 2))
                stops = array("d", (value for i, value in enumerate(ends) if i % 4 >= 2))
                return [[hit.index, hit.body.user_data, hit.impact.time, *hit.impact.point]
                        for hit in world.cast_bullets(starts, stops, radius, layers=layer)]
            case _:
                raise AssertionError(f"the scene has a new kind of line: {verb}")
        return []


def test_scene_gives_the_results_of_c() -> None:
    player, results, compared = Player(), list[Result](), 0
    for number, line in enumerate(SCENE.read_text(encoding="utf-8").splitlines(), 1):
        verb, *words = line.split()
        if verb == "=":
            assert results[:1] == [[word if word.isalpha() else float(word) for word in words]], f"line {number}"
            del results[0]
            compared += 1
        elif verb != "#":
            assert not results, f"more results than C had, before line {number}"
            results = player.play(verb, words)
    assert not results and compared > 50
