// The moments of the region that two masks share, by the divergence theorem. The region's boundary is the part of each
// outline that lies within the other mask. An outline is unit edges, found by XOR of neighboring rows or columns.
//
// The fields are (x, 0), (x^2 / 2, 0) and (x y, 0) in b's texels, so b's horizontal edges add nothing.
// This is plain C. It is a kernel so that the compiler may use each unit's vector and bit instructions.
#include "mask/profile.h"
#include "query/moments.h"
#include "query/patch.h"

#include <string.h>

#include "simd/kernel_begin.h"

enum {
    MAX_WINDOW_SIDE = 512, ///< Past this, the trees save more by skipping solid areas.
    MAX_EDGE_LENGTH = 4,   ///< In the other mask's texels, along each axis.
    FRACTION_BITS = 48,    ///< Of fixed-point coordinates.
    ROUGH_BITS = 18,       ///< The same, where they have 32 bits in all.
    FIXED_BIAS = 1 << 13,  ///< Keeps them positive: no window reaches so far in the other's texels.
    UNSURE = 64,
    WORD_BATCH = 256,
    EDGE_BATCH = 768
};

/// Where edges meet at a slope under this, the two outlines would disagree on the place by too much.
static const double LEAST_SLOPE = 0x1p-9;
/// A smaller area, in texels, is lost in the sums' rounding as far as its centroid goes.
static const double LEAST_AREA = 1.0 / 16;
/// In texels. Parallel edges are told apart as if a lay this far aside, which settles those that coincide.
static const hm_vec2 NUDGE = {1.3e-9, 0.9e-9};

/// The part of a mask that can meet the other. Coordinates are relative to its top-left corner.
typedef struct mask_window {
    const hm_mask *mask;
    hm_span span;
    hm_transform to_other;
} mask_window;

/// Integrals along parallel edges of 1, and of the coordinates across (c) and along (l) them. An edge counts as
/// positive if the solid texel comes before it.
typedef struct line_moments {
    double length, c, l, cc, cl, ll;
} line_moments;

/// An edge is named by the texel that follows it, as x | y << 16.
typedef uint32_t edge_id;

/// One piece of each of a window's vertical or horizontal edges. A piece stays within 2 x 2 texels of the other mask.
typedef struct edge_scan {
    const mask_window *own, *other;
    bool is_horizontal;
    int piece, piece_count;
    /// In the other's texels and in fixed point: the top-left corner of the box around edge (0, 0)'s piece, and how far
    /// it moves with x and with y.
    uint64_t corner[2], per_x[2], per_y[2];
    hm_vec2 inverse_size; ///< Of that box.
    int is_reversed[2];   ///< Whether the piece runs toward -x, and toward -y.
    line_moments sum;     ///< With l in pieces.
} edge_scan;

/// The edges that start in one word of a mask.
typedef struct edge_word {
    uint64_t bits;
    edge_id first;
} edge_word;

HM_INLINE uint64_t to_fixed(double value) { return (uint64_t)(int64_t)(value * 0x1p48); }

HM_INLINE uint64_t corner_of(const edge_scan *scan, edge_id edge, int axis) {
    return scan->corner[axis] + scan->per_x[axis] * (edge & 0xffff) + scan->per_y[axis] * (edge >> 16);
}

/// An edge's coordinates across and along, and its sign.
typedef struct signed_edge {
    int64_t c, l, sign;
} signed_edge;

HM_INLINE signed_edge decode_edge(const edge_scan *scan, edge_id edge) {
    const mask_window *own = scan->own;
    int x = (int)(edge & 0xffff), y = (int)(edge >> 16), column = x + (own->span.left & -HM_STRIP_WIDTH);
    int64_t follows = (int64_t)(hm_mask_strip(own->mask, column >> 6)[y + own->span.top] >> (x & 63) & 1);
    x = column - own->span.left;
    return (signed_edge){scan->is_horizontal ? y : x, (scan->is_horizontal ? x : y) * scan->piece_count + scan->piece,
                         1 - 2 * follows};
}

/// For pieces that lie wholly within the other mask. The sums are exact.
HM_INLINE void add_inner_edges(edge_scan *scan, const edge_id *edges, int count, bool is_area_only) {
    int64_t length = 0, c = 0, l = 0, cc = 0, cl = 0, ll = 0;
    for (int i = 0; i < count; i++) {
        signed_edge e = decode_edge(scan, edges[i]);
        length += e.sign, c += e.sign * e.c, l += e.sign * e.l;
        if (!is_area_only)
            cc += e.sign * e.c * e.c, cl += e.sign * e.c * e.l, ll += e.sign * e.l * e.l;
    }
    line_moments *sum = &scan->sum;
    sum->length += (double)length, sum->c += (double)c, sum->l += (double)l + (double)length / 2;
    sum->cc += (double)cc, sum->cl += (double)cl + (double)c / 2, sum->ll += (double)(ll + l) + (double)length / 3;
}

/// False outside, with no branch: a mask is empty just past its width and its height.
HM_INLINE int texel_bit(const hm_mask *mask, unsigned x, unsigned y) {
    x = x < (unsigned)mask->width ? x : (unsigned)mask->width;
    y = y < (unsigned)mask->height ? y : (unsigned)mask->height;
    return (int)(hm_mask_strip(mask, (int)(x >> 6))[y] >> (x & 63) & 1);
}

/// How far along a piece, from 0 to 1, it crosses into its second column or row.
HM_INLINE double crossing_of(uint64_t corner, double inverse_size, int is_reversed) {
    const uint64_t one = (uint64_t)1 << FRACTION_BITS;
    double before = (double)(int64_t)(one - (corner & (one - 1))) * 0x1p-48 * inverse_size;
    // The lesser of that and 1, in a form that no compiler makes a branch of.
    double over = before - 1;
    return fabs(is_reversed - (before - (over + fabs(over)) / 2));
}

/// For pieces that may cross the other's outline. Each passes through three texels at most.
HM_INLINE void add_crossing_edges(edge_scan *scan, const edge_id *edges, int count, bool is_area_only) {
    const hm_mask *mask = scan->other->mask;
    const unsigned left = (unsigned)(scan->other->span.left - FIXED_BIAS), back_x = (unsigned)scan->is_reversed[0];
    const unsigned top = (unsigned)(scan->other->span.top - FIXED_BIAS), back_y = (unsigned)scan->is_reversed[1];
    line_moments sum = scan->sum;
    for (int i = 0; i < count; i++) {
        uint64_t at_x = corner_of(scan, edges[i], 0), at_y = corner_of(scan, edges[i], 1);
        unsigned x = (unsigned)(at_x >> FRACTION_BITS) + left, y = (unsigned)(at_y >> FRACTION_BITS) + top;
        double x_time = crossing_of(at_x, scan->inverse_size.x, scan->is_reversed[0]);
        double y_time = crossing_of(at_y, scan->inverse_size.y, scan->is_reversed[1]);
        unsigned is_x_first = x_time < y_time;
        int first = texel_bit(mask, x + back_x, y + back_y), last = texel_bit(mask, x + !back_x, y + !back_y);
        int middle = texel_bit(mask, x + (back_x ^ is_x_first), y + (back_y ^ !is_x_first));
        signed_edge e = decode_edge(scan, edges[i]);
        double early = hm_min(x_time, y_time), late = hm_max(y_time, x_time), c = (double)e.c, l = (double)e.l;
        double to_early = (double)(e.sign * (first - middle)) * early, to_end = (double)(e.sign * last);
        double to_late = (double)(e.sign * (middle - last)) * late;
        // The integrals of 1, t and t^2 over the solid parts of the piece.
        double t0 = to_early + to_late + to_end, t1 = (to_early * early + to_late * late + to_end) / 2;
        double along = l * t0 + t1;
        sum.length += t0, sum.c += c * t0, sum.l += along;
        if (!is_area_only) {
            double t2 = (to_early * early * early + to_late * late * late + to_end) * (1.0 / 3);
            sum.cc += c * c * t0, sum.cl += c * along, sum.ll += l * (along + t1) + t2;
        }
    }
    scan->sum = sum;
}

/// corner_of in 32 bits, which vectorize. It is never too high, and at most error too low.
typedef struct rough_axis {
    uint32_t corner, per_x, per_y, error;
} rough_axis;

HM_INLINE rough_axis rough_axis_of(const edge_scan *scan, int axis) {
    const int dropped = FRACTION_BITS - ROUGH_BITS;
    bool is_exact = (scan->per_x[axis] | scan->per_y[axis]) << (64 - dropped) == 0;
    return (rough_axis){(uint32_t)(scan->corner[axis] >> dropped), (uint32_t)(scan->per_x[axis] >> dropped),
                        (uint32_t)(scan->per_y[axis] >> dropped),
                        is_exact ? 0 : 2 * (MAX_WINDOW_SIDE + HM_STRIP_WIDTH)};
}

/// Finds the 2 x 2 texels around each piece: a word of the other mask, and a bit in it and in the word below. UNSURE
/// is added to the bit where those do not hold all four, or where rounding leaves a doubt.
HM_INLINE void locate_edges(const edge_scan *scan, const edge_id *edges, int count, uint32_t *words, uint32_t *bits) {
    const hm_mask *mask = scan->other->mask;
    const uint32_t left = (uint32_t)(scan->other->span.left - FIXED_BIAS), width = (uint32_t)mask->width;
    const uint32_t top = (uint32_t)(scan->other->span.top - FIXED_BIAS), height = (uint32_t)mask->height;
    const uint32_t pitch = (uint32_t)mask->pitch;
    const rough_axis to_x = rough_axis_of(scan, 0), to_y = rough_axis_of(scan, 1);
    for (int i = 0; i < count; i++) {
        uint32_t own_x = edges[i] & 0xffff, own_y = edges[i] >> 16;
        uint32_t at_x = to_x.corner + to_x.per_x * own_x + to_x.per_y * own_y;
        uint32_t at_y = to_y.corner + to_y.per_x * own_x + to_y.per_y * own_y;
        uint32_t x = (at_x >> ROUGH_BITS) + left, y = (at_y >> ROUGH_BITS) + top;
        uint32_t doubt = ((at_x ^ (at_x + to_x.error)) | (at_y ^ (at_y + to_y.error))) >> ROUGH_BITS;
        uint32_t unsure = (doubt | ((x & 63) + 1) >> 6 | (y == UINT32_MAX)) & 1;
        x = x < width ? x : width, y = y < height ? y : height;
        words[i] = (x >> 6) * pitch + y, bits[i] = (x & 63) + unsure * UNSURE;
    }
}

/// Sorts edges by the texels around their pieces, and adds those that meet a solid one.
static void add_edges(edge_scan *scan, edge_id *edges, int count, bool is_area_only) {
    uint32_t words[EDGE_BATCH], bits[EDGE_BATCH];
    locate_edges(scan, edges, count, words, bits);
    const uint64_t *texels = scan->other->mask->words;
    edge_id inner[EDGE_BATCH];
    size_t inner_count = 0, meeting_count = 0;
    for (int i = 0; i < count; i++) {
        const uint64_t *rows = texels + words[i];
        uint64_t around = (rows[0] >> (bits[i] & 63) & 3) + 4 * (rows[1] >> (bits[i] & 63) & 3) + (bits[i] & UNSURE);
        inner[inner_count] = edges[meeting_count - inner_count] = edges[i];
        inner_count += around == 15, meeting_count += around != 0;
    }
    size_t crossing_count = meeting_count - inner_count;
    if (is_area_only) {
        add_inner_edges(scan, inner, (int)inner_count, true);
        add_crossing_edges(scan, edges, (int)crossing_count, true);
    } else {
        add_inner_edges(scan, inner, (int)inner_count, false);
        add_crossing_edges(scan, edges, (int)crossing_count, false);
    }
}

/// Takes one edge from every word in turn: a loop over each word's own bits would be mispredicted once a word.
static void add_words(edge_scan *scan, edge_word *words, size_t count, bool is_area_only) {
    edge_id edges[EDGE_BATCH];
    size_t listed = 0;
    while (count) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            edge_word word = words[i];
            edges[listed + i] = word.first + (edge_id)hm_lowest_bit(word.bits);
            word.bits &= word.bits - 1;
            words[kept] = word, kept += word.bits != 0;
        }
        listed += count, count = kept;
        if (!count || listed + count > EDGE_BATCH)
            add_edges(scan, edges, (int)listed, is_area_only), listed = 0;
    }
}

static void scan_edges(edge_scan *scan, bool is_area_only) {
    const hm_mask *mask = scan->own->mask;
    const hm_span span = scan->own->span;
    const int first_strip = span.left >> 6, rows = span.bottom - span.top + 1;
    edge_word words[WORD_BATCH];
    size_t count = 0;
    for (int strip = first_strip; strip <= span.right >> 6; strip++) {
        int left = strip * HM_STRIP_WIDTH;
        uint64_t columns = hm_bit_span(hm_max_int(span.left - left, 0), hm_min_int(span.right + 1 - left, 64));
        const uint64_t *own = hm_mask_strip(mask, strip) + span.top;
        const uint64_t *beside = strip ? own - mask->pitch : hm_mask_strip(mask, hm_mask_strip_count(mask)) + span.top;
        uint64_t above = span.top ? own[-1] : 0;
        edge_id first = (edge_id)((strip - first_strip) * HM_STRIP_WIDTH);
        for (int y = 0; y < rows;) {
            if (count > WORD_BATCH * 3 / 4)
                add_words(scan, words, count, is_area_only), count = 0;
            int end = hm_min_int(rows, y + (int)(WORD_BATCH - count));
            for (bool is_horizontal = scan->is_horizontal; y < end; y++, first += 1 << 16) {
                uint64_t word = own[y], before = is_horizontal ? above : word << 1 | beside[y] >> 63;
                uint64_t bits = (word ^ before) & columns;
                words[count] = (edge_word){bits, first}, count += bits != 0;
                above = word;
            }
        }
    }
    add_words(scan, words, count, is_area_only);
}

HM_INLINE double largest_component(hm_vec2 v) { return hm_max(fabs(v.x), fabs(v.y)); }

/// Over the parts of a window's vertical or horizontal edges that lie within the other mask. nudge is in its texels.
static line_moments edges_within(const mask_window *own, const mask_window *other, bool is_horizontal, hm_vec2 nudge,
                                 bool is_area_only) {
    const hm_transform *m = &own->to_other;
    hm_vec2 edge = is_horizontal ? m->x_axis : m->y_axis;
    int piece_count = (int)(largest_component(edge) * (1 - 0x1p-48)) + 1;
    double share = 1.0 / piece_count;
    hm_vec2 step = hm_mul(edge, share);
    // For a piece that runs along a column, x only picks the column, so the nudge moves no crossing. Likewise for y.
    hm_vec2 corner = hm_add(m->origin, hm_v2(step.x == 0 ? nudge.x : hm_min(step.x, 0), //
                                             step.y == 0 ? nudge.y : hm_min(step.y, 0)));
    edge_scan scan = {.own = own,
                      .other = other,
                      .is_horizontal = is_horizontal,
                      .piece_count = piece_count,
                      .per_x = {to_fixed(m->x_axis.x), to_fixed(m->x_axis.y)},
                      .per_y = {to_fixed(m->y_axis.x), to_fixed(m->y_axis.y)},
                      .inverse_size = {1 / hm_max(fabs(step.x), 0x1p-48), 1 / hm_max(fabs(step.y), 0x1p-48)},
                      .is_reversed = {step.x < 0, step.y < 0}};
    for (; scan.piece < piece_count; scan.piece++) {
        hm_vec2 at = hm_along(corner, step, scan.piece);
        for (int axis = 0; axis < 2; axis++) // An edge's x counts from the start of the window's first strip.
            scan.corner[axis] = to_fixed(axis ? at.y : at.x) + ((uint64_t)FIXED_BIAS << FRACTION_BITS) -
                                scan.per_x[axis] * (uint64_t)(own->span.left & 63);
        scan_edges(&scan, is_area_only);
    }
    line_moments s = scan.sum;
    return (line_moments){s.length * share, s.c * share,          s.l * share * share,
                          s.cc * share,     s.cl * share * share, s.ll * share * share * share};
}

/// The outward normal of a positive edge, as long as the edge.
HM_INLINE hm_vec2 edge_normal(hm_vec2 across, hm_vec2 along) {
    return hm_mul(hm_perp(along), -copysign(1, hm_cross(across, along)));
}

/// Adds the flux through edges whose points are origin + c * across + l * along.
HM_INLINE void add_flux(hm_moments *sum, line_moments s, hm_vec2 origin, hm_vec2 across, hm_vec2 along) {
    double normal = edge_normal(across, along).x, x = origin.x * s.length + across.x * s.c + along.x * s.l;
    double xc = origin.x * s.c + across.x * s.cc + along.x * s.cl;
    double xl = origin.x * s.l + across.x * s.cl + along.x * s.ll;
    hm_vec2 products = hm_along(hm_along(hm_mul(origin, x), across, xc), along, xl);
    sum->area += normal * x;
    sum->moment = hm_along(sum->moment, hm_v2(products.x / 2, products.y), normal);
}

HM_INLINE hm_vec2 linear_part(const hm_transform *m, hm_vec2 v) {
    return hm_along(hm_mul(m->x_axis, v.x), m->y_axis, v.y);
}

HM_INLINE hm_transform inverse_of(const hm_transform *m) {
    double scale = 1 / hm_cross(m->x_axis, m->y_axis);
    hm_transform inverse = {
        hm_mul(hm_v2(m->y_axis.y, -m->x_axis.y), scale), hm_mul(hm_v2(-m->y_axis.x, m->x_axis.x), scale), {0, 0}};
    inverse.origin = hm_neg(linear_part(&inverse, m->origin));
    return inverse;
}

/// Makes a component that is only rounding 0. False if the axis is too long, or nearly but not quite parallel to one
/// of the other mask's.
HM_INLINE bool snap_axis(hm_vec2 *axis) {
    double size = largest_component(*axis), least = hm_min(fabs(axis->x), fabs(axis->y));
    bool is_parallel = least <= size * 0x1p-50;
    if (is_parallel)
        *(fabs(axis->x) < fabs(axis->y) ? &axis->x : &axis->y) = 0;
    return size <= MAX_EDGE_LENGTH && (is_parallel || least >= size * LEAST_SLOPE);
}

/// The texels within bounds that a polygon touches, after a transform. False if they are too many.
HM_INLINE bool span_around(const hm_patch *polygon, const hm_transform *m, hm_span bounds, hm_span *span) {
    const double slack = 1.0 / 64;
    hm_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < polygon->count; i++) {
        hm_vec2 at = hm_add(linear_part(m, polygon->corners[i]), m->origin);
        low = hm_v2(hm_min(low.x, at.x), hm_min(low.y, at.y)), high = hm_v2(hm_max(high.x, at.x), hm_max(high.y, at.y));
    }
    *span = (hm_span){(int)hm_clamp(low.x - slack, bounds.left, bounds.right),
                      (int)hm_clamp(low.y - slack, bounds.top, bounds.bottom),
                      (int)hm_clamp(high.x + (1 + slack), bounds.left, bounds.right),
                      (int)hm_clamp(high.y + (1 + slack), bounds.top, bounds.bottom)};
    int width = span->right - span->left, height = span->bottom - span->top;
    return hm_min_int(width, height) > 0 && hm_max_int(width, height) <= MAX_WINDOW_SIDE;
}

/// Cuts a polygon by the four diagonal sides of a mask's octagon. m takes it to the mask's texels.
static void clip_to_octagon(hm_patch *polygon, const hm_transform *m, const hm_mask *mask, double slack) {
    for (int side = 0; side < 4 && mask->size_class != HM_SIZE_LARGE; side++) {
        bool is_against = side & 1, is_sum = side & 2;
        hm_vec2 outward = hm_mul(hm_v2(is_sum ? 1 : -1, 1), is_against ? -1 : 1);
        uint64_t lanes = is_against ? mask->octagon.against : mask->octagon.along;
        int reach = HM_OCTAGON_ZERO - is_against - (int)(lanes >> (is_sum ? 16 : 32) & 0xffff);
        // That is the reach of a texel's top-left corner.
        double limit = reach + hm_max(outward.x, 0) + hm_max(outward.y, 0) + slack - hm_dot(outward, m->origin);
        hm_clip_patch(polygon, hm_v2(hm_dot(outward, m->x_axis), hm_dot(outward, m->y_axis)), limit);
    }
}

/// Of eight bytes.
HM_INLINE int count_positive(const int8_t *bytes) {
    const uint64_t low_bits = 0x7f7f7f7f7f7f7f7fu;
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return hm_count_bits(((word & low_bits) + low_bits) & ~(word | low_bits));
}

/// Counts down from wanted for each block in a window's cells that is no leaf, and stops soon after 0.
static int count_off_rough_blocks(const mask_window *window, int wanted) {
    const hm_tree *tree = &window->mask->tree;
    if (tree->root.level == HM_LEAF)
        return wanted;
    for (int row = window->span.top >> 5; row <= (window->span.bottom - 1) >> 5 && wanted > 0; row++) {
        const hm_cell *cells = tree->cells + (ptrdiff_t)row * tree->columns[HM_CELL_LEVEL];
        for (int column = window->span.left >> 5; column <= (window->span.right - 1) >> 5; column++)
            wanted -= count_positive(cells[column].half_height) + count_positive(cells[column].half_height + 8);
    }
    return wanted;
}

/// Whether two windows have few leaves for their size, as tiles and crates do.
HM_INLINE bool are_blocky(const mask_window *a, const mask_window *b) {
    int sides = (a->span.right - a->span.left) + (a->span.bottom - a->span.top) + (b->span.right - b->span.left) +
                (b->span.bottom - b->span.top);
    return count_off_rough_blocks(b, count_off_rough_blocks(a, 1 + sides / 32)) > 0;
}

/// Fits a window to where the masks' bounds meet. False if outlines do not suit the pair.
static bool open_windows(const hm_mask_pair *pair, mask_window *a, mask_window *b) {
    static const hm_transform IDENTITY = {{1, 0}, {0, 1}, {0, 0}};
    a->mask = hm_mask_of(pair->a), b->mask = hm_mask_of(pair->b);
    hm_transform m = pair->a_to_b;
    if ((a->mask->tree.root.level & b->mask->tree.root.level) == HM_LEAF || !snap_axis(&m.x_axis) ||
        !snap_axis(&m.y_axis))
        return false;
    hm_transform back = inverse_of(&m);
    if (!snap_axis(&back.x_axis) || !snap_axis(&back.y_axis))
        return false;
    // Whole sprites are quicker to judge than windows are to fit.
    a->span = a->mask->bounds, b->span = b->mask->bounds;
    if (a->mask->size_class + b->mask->size_class < HM_SIZE_LARGE && are_blocky(a, b))
        return false;
    const double slack = 1.0 / 1024; // Edges that only touch count toward the gradient.
    hm_box box = a->mask->tree.root.box;
    hm_span bounds = b->mask->bounds;
    hm_patch shared;
    hm_set_parallelogram(&shared, hm_add(linear_part(&m, hm_v2(box.x, box.y)), m.origin),
                         hm_mul(m.x_axis, box.half_width), hm_mul(m.y_axis, box.half_height));
    hm_clip_patch(&shared, hm_v2(1, 0), bounds.right + slack);
    hm_clip_patch(&shared, hm_v2(-1, 0), slack - bounds.left);
    hm_clip_patch(&shared, hm_v2(0, 1), bounds.bottom + slack);
    hm_clip_patch(&shared, hm_v2(0, -1), slack - bounds.top);
    clip_to_octagon(&shared, &IDENTITY, b->mask, slack);
    clip_to_octagon(&shared, &back, a->mask, slack);
    if (!span_around(&shared, &back, a->mask->bounds, &a->span) || !span_around(&shared, &IDENTITY, bounds, &b->span) ||
        are_blocky(a, b))
        return false;
    m.origin =
        hm_sub(hm_add(linear_part(&m, hm_v2(a->span.left, a->span.top)), m.origin), hm_v2(b->span.left, b->span.top));
    back.origin = hm_neg(linear_part(&back, m.origin));
    a->to_other = m, b->to_other = back;
    return true;
}

bool HM_KERNEL(hm_outline_moments)(const hm_mask_pair *pair, bool is_area_only, hm_moments *found) {
    mask_window a, b;
    if (!open_windows(pair, &a, &b))
        return false;
    const hm_transform *m = &a.to_other;
    hm_moments sum = {0};
    add_flux(&sum, edges_within(&b, &a, false, hm_neg(linear_part(&b.to_other, NUDGE)), is_area_only), hm_v2(0, 0),
             hm_v2(1, 0), hm_v2(0, 1));
    for (int is_horizontal = 0; is_horizontal < 2; is_horizontal++) {
        hm_vec2 across = is_horizontal ? m->y_axis : m->x_axis, along = is_horizontal ? m->x_axis : m->y_axis;
        line_moments edges = edges_within(&a, &b, is_horizontal, NUDGE, is_area_only);
        add_flux(&sum, edges, m->origin, across, along);
        if (!is_area_only && (along.x == 0 || along.y == 0))
            edges.length = (edges.length + edges_within(&a, &b, is_horizontal, hm_neg(NUDGE), true).length) / 2;
        sum.gradient = hm_along(sum.gradient, edge_normal(across, along), edges.length);
    }
    sum.moment = hm_along(sum.moment, hm_v2(b.span.left, b.span.top), sum.area);
    *found = sum;
    return sum.area >= LEAST_AREA;
}

#include "simd/kernel_end.h"
