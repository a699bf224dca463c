/// @file
/// The structure of a mask: its connected pieces, the islands that an edit cut loose, and its outlines as polygons,
/// which can be drawn into masks again.
/// Each result is plain data that one call frees. It does not refer to the mask, and later edits do not change it.
#ifndef HITMASK_OUTLINE_H
#define HITMASK_OUTLINE_H

#include <hitmask/edit.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Which solid texels count as joined.
typedef enum hm_neighbors {
    HM_NEIGHBORS_8, ///< Those that share an edge or a corner.
    HM_NEIGHBORS_4  ///< Only those that share an edge.
} hm_neighbors;

/// Solid texels that are joined to one another and to no others.
typedef struct hm_piece {
    hm_texel_rect bounds; ///< The least rectangle that holds them, in the mask that they came from.
    int64_t count;        ///< How many there are.
    hm_texel first;       ///< The leftmost one in the top row.
} hm_piece;

/// A list of pieces. Only the library makes one.
typedef struct hm_pieces {
    const hm_piece *items; ///< The pieces.
    int count;             ///< How many there are.
} hm_pieces;

/// How to find pieces. Start from hm_default_pieces_def().
typedef struct hm_pieces_def {
    hm_neighbors neighbors; ///< HM_NEIGHBORS_8 by default.
    int64_t min_count;      ///< Pieces with fewer texels are left out.
    /// NULL for all pieces, or a rectangle: only those with a texel in it are found, and no others are read.
    const hm_texel_rect *area;
    hm_allocator allocator; ///< Gives the result and the scratch memory.
    size_t max_bytes;       ///< Work that needs more memory is refused with HM_OVER_LIMIT. 0 means 1 GiB.
} hm_pieces_def;

/// Every piece, with 8 neighbors, in the C library's memory.
HM_API hm_pieces_def hm_default_pieces_def(void);

/// Finds a mask's pieces, in the order in which reading its rows from the top left meets them.
/// def may be NULL. Returns NULL on failure.
HM_API hm_pieces *hm_pieces_create(const hm_mask *mask, const hm_pieces_def *def, hm_error *error);

/// The edges of a mask, as bits.
typedef enum hm_edge {
    HM_EDGE_LEFT = 1,  ///< Column 0.
    HM_EDGE_TOP = 2,   ///< Row 0.
    HM_EDGE_RIGHT = 4, ///< The last column.
    HM_EDGE_BOTTOM = 8 ///< The last row.
} hm_edge;

/// What holds a piece of terrain in place. Any one of these is enough.
typedef struct hm_anchors {
    unsigned edges;      ///< A texel on one of these edges of the mask: hm_edge values joined by |.
    const hm_mask *mask; ///< A texel that is solid in this mask too. May be NULL. The top-left corners coincide.
    int64_t min_count;   ///< At least this many texels, as for land that floats. 0 means that size holds nothing.
} hm_anchors;

/// Finds the islands that an edit cut loose: the pieces that nothing holds, among those with a texel in or next to
/// changed, the edit's bounds. NULL anchors means all four edges. def may be NULL, and its area is not used.
/// The search heads for an edge that holds and stops at the first anchor, so it reads little of a large
/// terrain. Returns NULL on failure.
HM_API hm_pieces *hm_pieces_create_islands(const hm_mask *mask, hm_texel_rect changed, const hm_anchors *anchors,
                                           const hm_pieces_def *def, hm_error *error);

/// Frees a list of pieces, or does nothing for NULL.
HM_API void hm_pieces_destroy(hm_pieces *pieces);

/// Makes a mask of one piece alone, the size of its bounds. Only def's memory settings apply.
/// Returns NULL on failure.
HM_API hm_mask *hm_mask_create_from_piece(const hm_pieces *pieces, int index, const hm_mask_def *def, hm_error *error);

/// A closed loop between solid and empty, in texels from the mask's top-left corner.
/// With y down, solid lies to the right of the way: an outer loop runs clockwise on the screen and has a positive
/// signed area, and a hole runs the other way. Box2D's chains want just that when y keeps its sign.
typedef struct hm_polygon {
    const hm_vec2 *points; ///< The corners. The first is not repeated at the end.
    int count;             ///< How many: at least 4 in an outline.
    int parent;            ///< For a hole, the index of its piece's outer loop, which comes earlier. Otherwise -1.
} hm_polygon;

/// The loops of a mask. Only the library makes one.
typedef struct hm_outlines {
    const hm_polygon *items; ///< One for each piece and each hole, in the order of their top rows, left to right.
    int count;               ///< How many there are.
} hm_outlines;

/// How to find outlines. Start from hm_default_outlines_def().
typedef struct hm_outlines_def {
    /// 0, the default, follows texel edges exactly, so loops touch where two texels share only a corner.
    /// Above 0 they are simplified, and stay within this many texels of the exact loops, or within 1/8 if that is
    /// more. They then never cross or touch themselves or each other, and every side is at least 3/4 of a texel long.
    double tolerance;
    hm_neighbors neighbors; ///< HM_NEIGHBORS_8 by default.
    hm_allocator allocator; ///< Gives the result and the scratch memory.
    size_t max_bytes;       ///< Work that needs more memory is refused with HM_OVER_LIMIT. 0 means 1 GiB.
} hm_outlines_def;

/// Exact outlines, with 8 neighbors, in the C library's memory.
HM_API hm_outlines_def hm_default_outlines_def(void);

/// Finds a mask's outlines. def may be NULL. Returns NULL on failure.
HM_API hm_outlines *hm_outlines_create(const hm_mask *mask, const hm_outlines_def *def, hm_error *error);

/// Frees outlines, or does nothing for NULL.
HM_API void hm_outlines_destroy(hm_outlines *outlines);

/// Fills loops of three points or more by the even-odd rule onto whole px, as hm_mask_create_from_collider() does for
/// a collider. They may be concave, cross, and wind either way; parent is ignored. HM_SAMPLE_ANY takes every texel that
/// an edge passes through. A mask's exact outlines give back its texels. Points lie within 2^30 px of the origin.
/// Only def's memory settings apply. Returns NULL on failure.
HM_API hm_mask *hm_mask_create_from_polygons(const hm_polygon *loops, int count, hm_sampling sampling,
                                             const hm_mask_def *def, hm_texel *origin, hm_error *error);

/// As hm_mask_combine() with that mask, for loops in the mask's own texels, sparing what is solid in protect, which may
/// be NULL. It allocates a mask for the part of their bounds that lies over this one.
HM_API hm_status hm_mask_combine_polygons(hm_mask *mask, const hm_polygon *loops, int count, hm_sampling sampling,
                                          hm_combine_mode mode, const hm_mask *protect, hm_change *change);

#ifdef __cplusplus
}
#endif
#endif
