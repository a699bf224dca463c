// Descends two trees at once. Each step sets up to sixteen children of one against sixteen of the other.
#include "query/overlap.h"

#include "simd/kernel_begin.h"

#include "mask/children.h"
#include "query/view_lanes.h"

/// Two solid boxes that overlap by this many px in floats need no second look.
static const double CERTAIN_DEPTH = 1.0 / 128;

typedef struct search {
    const hm_collider *colliders[2];
    hm_view views[2]; ///< From each collider to the other.
    float stretches[2];
    float certain_depth; ///< In texels. Infinite when every pair of leaves is to be visited.
    hm_leaf_visitor *visit;
    void *context;
    hm_box_pair found;
} search;

/// One side of a step.
typedef struct side {
    hm_children children;
    unsigned near; ///< The children that reach the other side's node.
    hm_boxes storage, seen;
} side;

/// The least overlap on the four separating axes, in texels.
HM_INLINE hm_floats depth_of(hm_box_lanes a, hm_box_lanes a_seen, hm_box_lanes b, hm_box_lanes b_seen) {
    return hm_f_min(hm_f_min(hm_depth_in_x(a, b_seen), hm_depth_in_y(a, b_seen)),
                    hm_f_min(hm_depth_in_x(b, a_seen), hm_depth_in_y(b, a_seen)));
}

HM_INLINE unsigned lanes_over(float depth, hm_floats depths, int first) {
    return hm_flag_bits(hm_f_less(hm_f_all(depth), depths)) << first;
}

/// Finds the children that reach other. Returns those that overlap it deeply, if their boxes were solid.
HM_INLINE unsigned split(const search *s, int which, const hm_node *node, int page, hm_box other, side *out) {
    out->children = hm_children_of(hm_mask_of(s->colliders[which]), *node, page, &out->storage);
    hm_box_lanes whole = hm_box_in_all_lanes(other),
                 whole_seen = hm_box_in_all_lanes(hm_box_in_view(&s->views[!which], other));
    const hm_view view = s->views[which];
    unsigned near = 0, deep = 0;
    HM_EACH_VECTOR (i, HM_FANOUT) {
        if (hm_is_unwanted(out->children.occupied, i))
            continue;
        hm_box_lanes boxes = hm_load_lanes(out->children.boxes, i), seen = hm_lanes_in_view(&view, boxes);
        hm_store_lanes(&out->seen, i, seen);
        hm_floats depths = depth_of(boxes, seen, whole, whole_seen);
        near |= lanes_over(0, depths, i), deep |= lanes_over(s->certain_depth, depths, i);
    }
    out->near = out->children.occupied & near;
    return deep;
}

/// Below the branches, a child's only inscribed box is its own, if it is solid.
HM_INLINE bool has_own_cores(const side *of) { return of->children.cores != of->children.boxes; }

/// The wanted boxes that overlap other by more than depth.
HM_INLINE unsigned deeper_than(float depth, const hm_boxes *boxes, const hm_boxes *seen, unsigned wanted, hm_box other,
                               hm_box other_seen) {
    unsigned lanes = 0;
    HM_EACH_VECTOR (i, HM_FANOUT)
        if (!hm_is_unwanted(wanted, i))
            lanes |= lanes_over(depth,
                                depth_of(hm_load_lanes(boxes, i), hm_load_lanes(seen, i), hm_box_in_all_lanes(other),
                                         hm_box_in_all_lanes(other_seen)),
                                i);
    return lanes & wanted;
}

/// Looks for two inscribed boxes that certainly overlap, among the children that are near.
HM_INLINE bool cores_overlap(search *s, const side *of_a, const side *of_b) {
    const hm_boxes *a_cores = of_a->children.cores, *b_cores = of_b->children.cores;
    hm_boxes a_seen, b_seen;
    hm_put_in_view(&s->views[0], a_cores, &a_seen);
    hm_put_in_view(&s->views[1], b_cores, &b_seen);
    HM_EACH_LANE (lane, of_a->near & of_a->children.has_core) {
        unsigned certain = deeper_than(s->certain_depth, b_cores, &b_seen, of_b->near & of_b->children.has_core,
                                       hm_box_at(a_cores, lane), hm_box_at(&a_seen, lane));
        if (certain) {
            s->found = (hm_box_pair){hm_box_at(a_cores, lane), hm_box_at(b_cores, (unsigned)hm_lowest_bit(certain))};
            return true;
        }
    }
    return false;
}

static bool descend(search *s, const hm_node *a, const hm_node *b, int pages);
static HM_NOINLINE bool descend_one(search *s, int which, const hm_node *node, const hm_node *other, int page);

/// It chooses here, so that a step that splits one node does not pay for the larger frame of one that splits both.
HM_INLINE bool visit_pair(search *s, const hm_node *a, const hm_node *b) {
    if ((a->level & b->level) != HM_LEAF) {
        if (!hm_should_split(b, s->stretches[1], a, s->stretches[0]))
            return descend_one(s, 0, a, b, 0);
        if (!hm_should_split(a, s->stretches[0], b, s->stretches[1]))
            return descend_one(s, 1, b, a, 0);
        return descend(s, a, b, 0);
    }
    s->found = (hm_box_pair){a->box, b->box};
    return s->visit ? s->visit(s->found, s->context) : hm_leaves_overlap(s->colliders[0], s->colliders[1], &s->found);
}

/// Splits node, which is of collider which, and leaves other whole.
static bool descend_one(search *s, int which, const hm_node *node, const hm_node *other, int page) {
    side own;
    unsigned certain = split(s, which, node, page, other->box, &own);
    if (other->level == HM_LEAF) {
        if (has_own_cores(&own)) {
            hm_boxes seen;
            hm_put_in_view(&s->views[which], own.children.cores, &seen);
            certain = deeper_than(s->certain_depth, own.children.cores, &seen, own.near, other->box,
                                  hm_box_in_view(&s->views[!which], other->box));
        }
        certain &= own.children.has_core;
        if (certain) {
            hm_box core = hm_box_at(own.children.cores, (unsigned)hm_lowest_bit(certain));
            s->found = which ? (hm_box_pair){other->box, core} : (hm_box_pair){core, other->box};
            return true;
        }
    }
    HM_EACH_LANE (lane, own.near) {
        hm_node child = hm_child_at(&own.children, lane);
        if (which ? visit_pair(s, other, &child) : visit_pair(s, &child, other))
            return true;
    }
    return own.children.has_more && descend_one(s, which, node, other, 1);
}

/// Two split nodes, and which of their children meet.
typedef struct pairing {
    side of_a, of_b;
    unsigned meets[HM_FANOUT], meeting; ///< b's children for each of a's, and those of a's that have any.
} pairing;

/// Returns whether two children certainly overlap. Not inlined, so that its vectors are off the stack in the recursion.
static HM_NOINLINE bool pair_children(search *s, const hm_node *a, const hm_node *b, int pages, pairing *pairs) {
    side *of_a = &pairs->of_a, *of_b = &pairs->of_b;
    split(s, 0, a, pages & 1, b->box, of_a);
    pairs->meeting = 0, of_b->children.has_more = false;
    if (!of_a->near)
        return false;
    split(s, 1, b, pages >> 1, a->box, of_b);
    unsigned *meets = pairs->meets, meeting = 0, b_solid = of_b->near & of_b->children.has_core;
    if (of_b->near && (has_own_cores(of_a) || has_own_cores(of_b))) {
        if (cores_overlap(s, of_a, of_b))
            return true;
        b_solid = 0;
    }
    HM_EACH_LANE (lane, of_b->near ? of_a->near : 0) {
        hm_box_lanes box = hm_box_in_all_lanes(hm_box_at(of_a->children.boxes, lane)),
                     seen = hm_box_in_all_lanes(hm_box_at(&of_a->seen, lane));
        unsigned touching = 0, certain = 0;
        HM_EACH_VECTOR (i, HM_FANOUT) {
            if (hm_is_unwanted(of_b->near, i))
                continue;
            hm_floats depths =
                depth_of(hm_load_lanes(of_b->children.boxes, i), hm_load_lanes(&of_b->seen, i), box, seen);
            touching |= lanes_over(0, depths, i), certain |= lanes_over(s->certain_depth, depths, i);
        }
        certain &= b_solid & (0u - (of_a->children.has_core >> lane & 1));
        if (certain) {
            s->found = (hm_box_pair){hm_box_at(of_a->children.boxes, lane),
                                     hm_box_at(of_b->children.boxes, (unsigned)hm_lowest_bit(certain))};
            return true;
        }
        meets[lane] = of_b->near & touching;
        meeting |= (unsigned)(meets[lane] != 0) << lane;
    }
    pairs->meeting = meeting;
    return false;
}

static bool descend(search *s, const hm_node *a, const hm_node *b, int pages) {
    pairing pairs;
    if (pair_children(s, a, b, pages, &pairs))
        return true;
    HM_EACH_LANE (a_lane, pairs.meeting) {
        HM_EACH_LANE (b_lane, pairs.meets[a_lane]) {
            hm_node a_child = hm_child_at(&pairs.of_a.children, a_lane),
                    b_child = hm_child_at(&pairs.of_b.children, b_lane);
            if (visit_pair(s, &a_child, &b_child))
                return true;
        }
    }
    pages = hm_next_pages(pages, &pairs.of_a.children, &pairs.of_b.children);
    return pages && descend(s, a, b, pages);
}

/// Boxes that overlap by less than ignored px are passed over.
HM_INLINE void begin(search *s, const hm_collider *a, const hm_collider *b, double ignored) {
    hm_frame a_frame = hm_frame_of(a, hm_sub(hm_position(a), hm_position(b))), b_frame = hm_frame_of(b, hm_v2(0, 0));
    double error = hm_view_error(a, b, hm_frame_distance(&a_frame, &b_frame));
    double margin = (hm_radius(a) + hm_radius(b) - ignored) + error;
    hm_vec2 a_density = hm_density(a), b_density = hm_density(b);
    double density = hm_max(hm_max(a_density.x, a_density.y), hm_max(b_density.x, b_density.y));
    s->colliders[0] = a, s->colliders[1] = b;
    s->views[0] = hm_view_between(&a_frame, &b_frame, b_density, margin);
    s->views[1] = hm_view_between(&b_frame, &a_frame, a_density, margin);
    s->stretches[0] = (float)hm_stretch(a), s->stretches[1] = (float)hm_stretch(b);
    s->certain_depth = (float)((margin + error + CERTAIN_DEPTH) * density);
}

/// In px, of a solid disc with the center of the outer one. 0 where texels are too thin for the promise of a hit.
HM_INLINE double solid_radius_of(const hm_collider *c) {
    if (!hm_mask_of(c))
        return hm_radius(c);
    double thickness = hm_least_stretch(c);
    return thickness >= 1.0 / 16 ? hm_mask_of(c)->tree.solid_radius * thickness : 0;
}

/// Whether the solid discs share room for the 1/64 px disc, which is always a hit.
HM_INLINE bool solid_discs_meet(const hm_collider *a, const hm_collider *b) {
    const double room = 1.0 / 32;
    hm_vec2 between = hm_between_discs(a, b);
    double of_a = solid_radius_of(a), of_b = solid_radius_of(b), radii = of_a + of_b - room;
    return hm_dot(between, between) < radii * radii && hm_min(of_a, of_b) >= room;
}

bool HM_KERNEL(hm_trees_overlap)(const hm_collider *a, const hm_collider *b, hm_box_pair *found) {
    if (!hm_discs_meet(a, b))
        return false;
    if (!found && solid_discs_meet(a, b))
        return true;
    search s;
    begin(&s, a, b, HM_TOUCH_DEPTH);
    s.visit = NULL;
    hm_node a_leaf, b_leaf;
    bool hit = visit_pair(&s, hm_root_of(a, &a_leaf), hm_root_of(b, &b_leaf));
    if (found && hit)
        *found = s.found;
    return hit;
}

void HM_KERNEL(hm_visit_overlaps)(const hm_collider *a, const hm_collider *b, hm_leaf_visitor *visit, void *context) {
    search s;
    begin(&s, a, b, 0);
    s.certain_depth = INFINITY, s.visit = visit, s.context = context;
    hm_node a_leaf, b_leaf;
    visit_pair(&s, hm_root_of(a, &a_leaf), hm_root_of(b, &b_leaf));
}

#include "simd/kernel_end.h"
