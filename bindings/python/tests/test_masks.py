"""Edits, derived masks, pieces and outlines, on masks small enough to read."""
import math

import pytest

from hitmask import CombineMode, Edge, Flip, InvalidArgumentError, Mask, Sampling, Shape


def drawn(text: str) -> Mask:
    rows = text.split()
    mask = Mask(len(rows[0]), len(rows))
    mask.set_texels((x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#")
    return mask


def shown(mask: Mask) -> str:
    return " ".join("".join(".#"[mask.get(x, y)] for x in range(mask.width)) for y in range(mask.height))


def test_properties() -> None:
    mask = drawn(".... .#.. .#..")
    assert (mask.size, mask.count, mask.bounds, mask.centroid()) == ((4, 3), 2, (1, 1, 1, 2), (1.5, 2))
    assert mask.orientation() == math.pi / 2 and mask.memory > 0
    assert repr(mask) == "<hitmask.Mask 4x3, 2 solid>"


def test_overlap_at_an_offset() -> None:
    a, b = drawn("..# ..."), drawn(".. ##")
    assert (a.overlaps(b), a.overlap_texel(b)) == (False, None)
    assert (a.overlaps(b, 1, -1), a.overlap_count(b, dy=-1, dx=1), a.overlap_texel(b, 1, -1)) == (True, 1, (2, 0))
    assert shown(a.overlap_mask(b, 2, -1)) == "..# ..."


@pytest.mark.parametrize("mode, result", [("OR", "####."), ("AND", "..#.."), ("XOR", "##.#."), ("SUBTRACT", "##..."),
                                          ("REPLACE", "#.##.")])
def test_combine(mode: str, result: str) -> None:
    mask = drawn("###..")
    assert mask.combine(drawn(".##"), 1, 0, CombineMode[mode])
    assert shown(mask) == result


@pytest.mark.parametrize("flip, result", [("NONE", "##. ..."), ("X", ".## ..."), ("Y", "... ##."),
                                          ("TURN_180", "... .##"), ("DIAGONAL", "#. #. .."), ("TURN_90", ".# .# .."),
                                          ("TURN_270", ".. #. #."), ("ANTIDIAGONAL", ".. .# .#")])
def test_flips(flip: str, result: str) -> None:
    assert shown(drawn("##. ...").flipped(Flip[flip])) == result


def test_derived_masks() -> None:
    cross = drawn("#").grown(1)
    assert shown(cross) == ".#. ### .#."
    assert shown(cross.shrunk(1)) == "... .#. ..."
    assert shown(cross.cropped((-1, 1, 3, 2))) == ".## ..#"
    assert shown(drawn("#.").scaled(4, 1)) == "##.."
    assert shown(drawn("#..#").convolved(drawn("##"))) == "##.##"
    box = Shape.box(2.5, 1).place(10, 20.5)
    assert [(shown(mask), origin) for mask, origin in (Mask.from_collider(box, how) for how in Sampling)] == [
        ("####", (8, 20)), (".##.", (8, 20))]


def test_tiles() -> None:
    tile = drawn("#.")
    mask, origin = Mask.from_tiles([[tile, (tile, Flip.X)], [None, (tile, Flip.NONE, (-3, 0))], []], 2, 1)
    assert (shown(mask), origin) == (".#..# #.... .....", (-1, 0))


def test_carving_in_the_world() -> None:
    terrain, brush = Mask(6, 1, solid=True), Shape.box(4, 9).place(100, 50)
    assert terrain.carve(brush, placed=terrain.place(100, 50), protect=drawn("..#...")) == (3, (1, 0, 4, 1))
    assert shown(terrain) == "#.#..#"
    assert not terrain.add(brush)
    assert terrain.add(Shape.point().place(3, 0)).count == 1
    with pytest.raises(InvalidArgumentError, match="of this mask"):
        terrain.carve(brush, placed=brush)


def test_a_batch_ends_however_its_block_does() -> None:
    mask = Mask(3, 1)
    with pytest.raises(InvalidArgumentError, match="in a batch already"), mask.batch():
        mask.set(1, 0)
        mask.invert()
        with mask.batch():
            pass
    assert (mask.count, shown(mask)) == (2, "#.#")
    mask.batch().__enter__().set(0, 0, False)
    assert mask.count == 1


def test_pieces_and_islands() -> None:
    mask = drawn("##... ..#.# ....#")
    pieces = mask.pieces()
    assert [len(found) for found in (mask.pieces(neighbors=4), mask.pieces(min_count=3),
                                     mask.pieces(area=(4, 0, 1, 3)))] == [3, 1, 1]
    everywhere = 0, 0, 5, 3
    assert mask.islands(everywhere) == []
    assert [piece.first for piece in mask.islands(everywhere, anchor_edges=Edge.BOTTOM)] == [(0, 0)]
    assert [piece.first for piece in mask.islands(everywhere, anchor_edges=0, anchor_count=3)] == [(4, 1)]
    assert [piece.first for piece in mask.islands(everywhere, anchor_edges=0, anchor_mask=drawn("#"))] == [(4, 1)]
    mask.clear()
    assert [(piece.bounds, piece.count, shown(piece.to_mask())) for piece in pieces] == [
        ((0, 0, 3, 2), 3, "##. ..#"), ((4, 1, 1, 2), 2, "# #")]


def test_outlines_give_back_their_mask() -> None:
    ring = drawn(".... .### .#.# .###")
    outer, hole = ring.outlines()
    assert (outer.parent, hole.parent, sorted(hole.points)) == (None, 0, [(2, 2), (2, 3), (3, 2), (3, 3)])
    mask, origin = Mask.from_polygons([outer, hole.points])
    assert (shown(mask), origin) == ("### #.# ###", (1, 1))
    assert ring.combine_polygons([outer], None, CombineMode.XOR, protect=drawn(".. .#")).count == 8
    assert shown(ring) == ".... .#.. ..#. ...."
    disc, _ = Mask.from_collider(Shape.circle(30).place(0, 0))
    assert len(disc.outlines(2)[0].points) < len(disc.outlines()[0].points) / 4
