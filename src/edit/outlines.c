// Outlines as the user gets them.
#include "edit/loops.h"
#include "edit/neighbors.h"

typedef struct outline_store {
    hm_outlines outlines; ///< First, so that the user's pointer leads here.
    hm_budget budget;
    hm_list self, polygons, points;
} outline_store;

hm_outlines_def hm_default_outlines_def(void) { return (hm_outlines_def){.neighbors = HM_NEIGHBORS_8}; }

static void write_points(outline_store *store, const hm_list *corners, bool is_exact) {
    if (!hm_list_grow(&store->budget, &store->points, sizeof(hm_vec2), corners->count))
        return;
    hm_vec2 *points = store->points.items;
    for (int i = 0; i < corners->count; i++) {
        hm_corner corner = ((const hm_corner *)corners->items)[i];
        hm_texel exact = hm_exact_corner(corner);
        points[i] = is_exact ? (hm_vec2){exact.x, exact.y}
                             : (hm_vec2){(double)corner.x / HM_CORNER_STEPS, (double)corner.y / HM_CORNER_STEPS};
    }
    hm_polygon *polygons = store->polygons.items;
    for (int i = 0; i < store->polygons.count; points += polygons[i++].count)
        polygons[i].points = points;
}

static void find_outlines(outline_store *store, const hm_mask *mask, const hm_outlines_def *def) {
    hm_loops loops = {0};
    hm_trace_loops(mask, def->neighbors, &store->budget, &loops);
    if (def->tolerance > 0)
        hm_simplify_loops(&loops, mask->bounds, def->tolerance, &store->budget);
    store->polygons = loops.polygons;
    write_points(store, &loops.corners, def->tolerance == 0);
    hm_list_release(&store->budget, &loops.corners);
}

static void release_outlines(outline_store store) {
    hm_list_release(&store.budget, &store.polygons);
    hm_list_release(&store.budget, &store.points);
    hm_list_release(&store.budget, &store.self);
}

static hm_status check_outlines_def(const hm_outlines_def *def, hm_error *error) {
    if (!(def->tolerance >= 0))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the tolerance is %g, not 0 or more", def->tolerance);
    return hm_check_neighbors(def->neighbors, error);
}

hm_outlines *hm_outlines_create(const hm_mask *mask, const hm_outlines_def *def, hm_error *error) {
    hm_outlines_def settings = def ? *def : hm_default_outlines_def();
    if (check_outlines_def(&settings, error) != HM_OK)
        return NULL;
    outline_store store = {.budget = hm_make_budget(settings.allocator, settings.max_bytes)};
    outline_store *kept = hm_list_add(&store.budget, &store.self, sizeof store);
    if (kept && hm_mask_count(mask))
        find_outlines(&store, mask, &settings);
    if (!kept || store.budget.status != HM_OK) {
        hm_budget_explain(&store.budget, "mask's outlines", error);
        release_outlines(store);
        return NULL;
    }
    store.outlines = (hm_outlines){store.polygons.items, store.polygons.count};
    *kept = store;
    return &kept->outlines;
}

void hm_outlines_destroy(hm_outlines *outlines) {
    if (outlines)
        release_outlines(*(outline_store *)outlines);
}
