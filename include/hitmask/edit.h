/// @file
/// Changing a mask in place: craters, tunnels, single texels and bitwise operations.
///
/// An edit needs exclusive access to its mask. It keeps colliders valid, and every later query and every world sees
/// it. Its cost follows the texels that it covers, whatever the size of the mask. An edit that fails changes nothing,
/// and none allocates unless it says so. A NULL mask to edit is HM_INVALID_ARGUMENT.
#ifndef HITMASK_EDIT_H
#define HITMASK_EDIT_H

#include <hitmask/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What an edit did: all zero if it changed nothing or failed. Every hm_change parameter may be NULL.
typedef struct hm_change {
    int64_t count;        ///< How many texels changed.
    hm_texel_rect bounds; ///< The least rectangle that holds them: the part of a texture to update.
} hm_change;

/// How hm_mask_combine() treats each texel.
typedef enum hm_combine_mode {
    HM_COMBINE_OR,       ///< Solid where either is.
    HM_COMBINE_AND,      ///< Solid where both are, so empty wherever the other mask does not reach.
    HM_COMBINE_XOR,      ///< Solid where just one is.
    HM_COMBINE_SUBTRACT, ///< Empty where the other is solid.
    HM_COMBINE_REPLACE   ///< As the other is, within its rectangle: this restores a saved copy or crop.
} hm_combine_mode;

/// Makes a mask with nothing solid. Only def's memory settings apply. Returns NULL on failure.
HM_API hm_mask *hm_mask_create_empty(int width, int height, const hm_mask_def *def, hm_error *error);

/// Makes a mask with the same size and texels. Only def's memory settings apply. Returns NULL on failure.
HM_API hm_mask *hm_mask_create_copy(const hm_mask *mask, const hm_mask_def *def, hm_error *error);

/// Makes one texel solid or empty. One outside the mask is ignored. For many, use hm_mask_set_texels() or a batch.
HM_API hm_status hm_mask_set(hm_mask *mask, int x, int y, bool solid);

/// Makes count texels solid or empty, as one edit. They may repeat, and lie far apart. Those outside are ignored.
HM_API hm_status hm_mask_set_texels(hm_mask *mask, const hm_texel *texels, int count, bool solid, hm_change *change);

/// Makes every texel solid.
HM_API hm_status hm_mask_fill(hm_mask *mask);

/// Makes every texel empty.
HM_API hm_status hm_mask_clear(hm_mask *mask);

/// Makes every solid texel empty, and every empty one solid.
HM_API hm_status hm_mask_invert(hm_mask *mask);

/// Combines other into mask, with other's top-left corner at (dx, dy). Any offset is valid.
/// other may be mask itself, as it was before the call; that allocates a copy unless the offset is (0, 0).
HM_API hm_status hm_mask_combine(hm_mask *mask, const hm_mask *other, int dx, int dy, hm_combine_mode mode,
                                 hm_change *change);

/// Empties every texel that brush overlaps, so that hm_overlap() then finds the two apart. A texel that brush only
/// touches stays, and a point takes the one texel that it belongs to.
///
/// placed is a collider of this same mask, and says where it is in the world; with NULL, brush is in the mask's own
/// texels. Texels that are solid in protect are spared: it may be NULL, and its top-left corner lies on mask's.
/// An empty brush changes nothing. A NULL or invalid one, as from a NaN, is HM_INVALID_ARGUMENT, and so is an invalid
/// placed. brush may be made of mask itself, as it was before the call; that allocates a copy.
HM_API hm_status hm_mask_carve(hm_mask *mask, const hm_collider *placed, const hm_collider *brush,
                               const hm_mask *protect, hm_change *change);

/// As hm_mask_carve(), but makes the texels solid. Those that are solid in protect stay as they are.
HM_API hm_status hm_mask_add(hm_mask *mask, const hm_collider *placed, const hm_collider *brush, const hm_mask *protect,
                             hm_change *change);

/// Starts a batch: until hm_mask_end_edits(), edits change the bits alone, which is far quicker for many small ones.
/// hm_mask_get(), hm_mask_to_bits() and further edits see them; an edit whose brush is a mask in a batch allocates a
/// copy of it. Meanwhile hm_world_step() and hm_mover_step() are HM_INVALID_ARGUMENT in a world that uses the mask, and
/// other calls see it as empty. Batches do not nest: a second call is HM_INVALID_ARGUMENT. The mask may be destroyed in
/// a batch, but end it first if a world still uses the mask.
HM_API hm_status hm_mask_begin_edits(hm_mask *mask);

/// Indexes what changed, at a cost that follows the cells touched. The mask is then as if each edit had been made
/// alone. HM_INVALID_ARGUMENT outside a batch.
HM_API hm_status hm_mask_end_edits(hm_mask *mask);

#ifdef __cplusplus
}
#endif
#endif
