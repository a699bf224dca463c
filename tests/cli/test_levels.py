"""What the options take from Tiled maps and LDtk projects, and what inspect lists of them."""

import json
from typing import Any

from support import ROOT, CommandTest, block

# Tile 0 is black and tile 1 is magenta.
TILED = """<map orientation="orthogonal" width="3" height="1" tilewidth="4" tileheight="4">
  <tileset firstgid="1" name="t" tilewidth="4" tileheight="4"><image source="tiles.png"/>
    <tile id="0" type="Wall"><properties><property name="solid" type="bool" value="true"/></properties>
      <objectgroup><object x="0" y="0" width="2" height="1"/></objectgroup></tile>
    <tile id="1"><properties><property name="kind" value="a=b"/></properties></tile></tileset>
  <objectgroup name="zones">
    <object id="7" name="do&quot;or&#10;" type="Exit" x="20" y="1" width="3" height="2">
      <properties><property name="to" value="cave"/><property name="cost" type="float" value="1.5"/>
        <property name="open" type="bool" value="false"/></properties></object>
    <object id="8" x="30" y="0" rotation="90" visible="0"><polyline points="0,0 4,2"/></object></objectgroup>
  <layer name="ground" width="3" height="1"><data encoding="csv">1,2,1</data></layer>
  <imagelayer name="sky" offsetx="5" offsety="-9"><image source="tiles.png"/></imagelayer></map>"""


def ldtk_level(name: str, cells: list[int]) -> dict[str, Any]:
    common: dict[str, Any] = {
        "__cWid": 3, "__cHei": 1, "__gridSize": 4, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
        "__tilesetDefUid": None, "intGridCsv": [], "autoLayerTiles": [], "gridTiles": [], "entityInstances": []}
    return {"identifier": name, "pxWid": 12, "pxHei": 4, "layerInstances": [
        common | {"__identifier": "Things", "__type": "Entities", "layerDefUid": 2, "entityInstances": [
            {"__identifier": "Player", "px": [2, 3], "__pivot": [0, 0], "width": 4, "height": 1,
             "fieldInstances": []}]},
        common | {"__identifier": "Walls", "__type": "IntGrid", "intGridCsv": cells, "__tilesetDefUid": 1,
                  "layerDefUid": 3, "autoLayerTiles": [{"px": [0, 0], "src": [0, 0], "f": 0, "t": 0}]}]}


class Levels(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.png("tiles.png", block(1, 3).replace("#", "####mmmm") + "/###.mmmm")
        self.write("level.tmx", TILED)
        tileset = {"uid": 1, "identifier": "T", "relPath": "tiles.png", "tileGridSize": 4, "pxWid": 8, "pxHei": 4,
                   "__cWid": 2, "__cHei": 1, "spacing": 0, "padding": 0,
                   "enumTags": [{"enumValueId": "Stone", "tileIds": [0]}]}
        defs = {"tilesets": [tileset], "layers": [
            {"uid": 2}, {"uid": 3, "intGridValues": [{"value": v, "color": "#112233"} for v in (1, 2, 3)]}]}
        self.write("world.ldtk", {"jsonVersion": "1.5.3", "defaultGridSize": 4, "defs": defs,
                                  "levels": [ldtk_level("West", [1, 2, 3]), ldtk_level("East", [0, 0, 1])]})

    def solid(self, line: str) -> dict[str, int]:
        return {mask["name"]: mask["solid"] for mask in self.masks(*line.split())}

    def test_tileds_filters_combine(self) -> None:
        for options, count in {"": 46, "--property solid": 30, "--property kind=a=b": 16, "--class Wall": 30,
                               "--shapes": 4, "--class Wall --property kind=a=b": 0,
                               "--property solid=false": 0}.items():
            self.assertEqual(self.solid(f"level.tmx {options}"), {"ground": count}, options)

    def test_a_filter_that_no_tile_knows_is_a_warning(self) -> None:
        self.refuses("property 'solud'; did you mean 'solid'?", "inspect", "level.tmx", "--property=solud", status=0)
        self.refuses("class 'wall'; did you mean 'Wall'?", "inspect", "level.tmx", "--class", "wall", status=0)
        self.assertEqual(self.call("inspect", "level.tmx", "--class", "Wall", "--property", "kind=c").stderr, "")

    def test_object_and_image_layers(self) -> None:
        self.assertEqual(self.solid("level.tmx --all-layers"), {"ground": 46, "zones": 6, "sky": 31})
        self.assertEqual(self.solid("level.tmx#ground+zones --all-layers"), {"ground+zones": 52})
        self.refuses("an object layer, which needs --all-layers", "inspect", "level.tmx#zones")

    def test_objects_are_listed(self) -> None:
        door, path = self.answer("inspect", "level.tmx")["objects"]
        self.assertEqual(door, {
            "name": 'do"or\n', "file": "level.tmx", "class": "Exit", "layer": "zones", "id": 7, "kind": "rectangle",
            "position": [20, 1], "size": [3, 2], "angle": 0, "points": [], "visible": True,
            "properties": {"to": "cave", "cost": 1.5, "open": False}})
        self.assertEqual((path["points"], path["angle"]), ([[0, 0], [4, 2]], 90))
        self.assertTrue(self.call("inspect", "level.tmx").stdout.endswith(
            'level.tmx\n  object   do"or\\x0a, class Exit, in zones: rectangle 3 x 2 at (20, 1)\n'
            '  object   (no name), in zones: polyline of 2 points at (30, 0), angle 90, hidden\n'))

    def test_ldtks_options(self) -> None:
        for options, count in {"": 48, "--level East": 16, "--values 1,3": 32, "--auto-tiles": 15,
                               "--auto-tiles --class Stone": 15, "--auto-tiles --class Mud": 0}.items():
            self.assertEqual(self.solid(f"world.ldtk {options}"), {"Walls": count}, options)
        self.refuses("North", "inspect", "world.ldtk", "--level", "North")

    def test_levels_and_entities_are_listed(self) -> None:
        answer = self.answer("inspect", "world.ldtk", "--level", "East")
        self.assertEqual([(v["name"], v["loaded"]) for v in answer["levels"]], [("West", False), ("East", True)])
        self.assertEqual([(v["name"], v["position"], v["size"]) for v in answer["objects"]],
                         [("Player", [2, 3], [4, 1])])
        self.refuses("this is an LDtk project, not a scene", "run", "world.ldtk")

    def test_an_option_for_another_kind_of_file_is_an_error(self) -> None:
        self.atlas(["a"])
        for options, other in {"--level=a --values=1 --auto-tiles": "level.tmx", "--class=a --all-layers": "",
                               "--property=a --shapes": "world.ldtk"}.items():
            for option in options.split():
                names = ["page.png", "atlas.json", *other.split()]
                errors = self.answer("inspect", *names, option, status=1)["errors"]
                self.assertEqual([error["file"] for error in errors], names)
                for error in errors:
                    self.assertIn(f"{option.split('=')[0]} is only for", error["message"])

    def test_hit_and_export_take_the_options(self) -> None:
        self.assertEqual(self.answer("hit", "level.tmx", "--shapes", "world.ldtk", "--values", "3")["area"], 2)
        self.call("export", "level.tmx", "--class", "Wall", "-o", "walls.png")
        self.assertEqual(self.solid("walls.png"), {"walls.png": 30})

    def test_scenes_take_the_options(self) -> None:
        def scene(values: list[int]) -> str:
            return str(self.write("s.json", {
                "version": 1, "steps": 1, "layers": ["a"], "rules": [["a", "a"]],
                "sprites": {"x": {"file": "level.tmx#ground", "class": "Wall", "property": "solid", "shapes": True},
                            "y": {"file": "world.ldtk", "level": "West", "values": values}},
                "bodies": [{"sprite": "x", "layer": "a"}, {"sprite": "y", "layer": "a", "position": [-1, 0]}]}))
        self.assertEqual([self.answer("run", scene([v]), "--summary")["begin"] for v in (1, 2)], [1, 0])
        self.refuses("sprites.y.values: expected at least one entry", "run", scene([]))

    def test_a_scenes_choices_are_documented(self) -> None:
        page, manual = (ROOT / "docs/scenes.md").read_text(), (ROOT / "cli/hitmask.1").read_text()
        for sprite in json.loads((ROOT / "tests/cli/scenes/choices.json").read_text())["sprites"].values():
            for key in sprite:
                self.assertIn(f"`{key}`", page)
                self.assertRegex(manual, rf"(?m)^\.BR? .*\b{key}\b")

    def test_pictures_show_what_collides_and_nothing_else(self) -> None:
        def count(color: str, line: str) -> int:
            self.call("hit", *line.split(), "tiles.png", "--color-key", "000000", "--scale", "0.001", "--png", "p.png")
            return self.count_pixels("p.png", color)
        self.assertGreater(count("ff00ff", "level.tmx"), 1000)
        self.assertLess(count("ff00ff", "level.tmx --class Wall"), 10)
        self.assertGreater(count("ff00ff", "level.tmx#sky --all-layers"), 100)
        self.assertGreater(count("6b7894", "level.tmx#zones --all-layers"), 100)
        self.assertGreater(count("112233", "world.ldtk"), 100)

    def test_a_project_and_its_levels_are_not_replaced(self) -> None:
        self.write("West.ldtkl", ldtk_level("West", [1, 1, 1]))
        for name in "world.ldtk", "West.ldtkl":
            self.refuses(f"would replace {name}", "export", "--format", "json", "-o", name, "tiles.png", status=2)
