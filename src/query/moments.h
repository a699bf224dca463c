// The moments of the region that two colliders share. Every collider here passes hm_is_solid, and is no point.
#pragma once
#include "query/collider.h"
#include "simd/dispatch.h"

typedef struct hm_moments {
    double area;
    hm_vec2 moment; ///< The first moment: the area times its centroid.
    /// The gradient of the area as a moves: the integral of a's outward normal along its outline within b. Where edges
    /// coincide there is a kink, and this is the mean of the slopes on either side.
    hm_vec2 gradient;
} hm_moments;

/// That mean is taken over the slopes this far to either side of an edge, in px or texels.
#define HM_KINK_REACH 1.1e-7

// In each of these, the moment and the gradient mean nothing if is_area_only. The area has the same bits either way.

/// For a pair with a rounded box in it. In px, relative to b's position.
hm_moments hm_convex_moments(const hm_collider *a, const hm_collider *b, bool is_area_only);

/// Two masks, with the matrix from a's texels to b's. Their moments are in b's texels.
typedef struct hm_mask_pair {
    const hm_collider *a, *b;
    hm_transform a_to_b;
} hm_mask_pair;

/// From their leaves: for any pair.
hm_moments hm_box_moments(const hm_mask_pair *pair, bool is_area_only);

/// From their outlines, which is several times quicker for sprites. False for a pair that it does not suit.
HM_DECLARE_KERNEL(bool, hm_outline_moments, (const hm_mask_pair *pair, bool is_area_only, hm_moments *found))
