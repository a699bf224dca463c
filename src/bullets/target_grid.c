#include "bullets/target_grid.h"

#include "world/placement.h"

/// A cell has to serve this many bullets to pay for itself.
enum { BULLETS_IN_A_CELL = 6 };

typedef struct layout {
    hm_target_grid *grid;
    const hm_cast *cast;
    double margin; ///< As in hm_survey.
    bool has_large;
} layout;

typedef struct tally {
    int count, most;
} tally;

static hm_bounds widened(hm_bounds bounds, double margin) {
    return hm_bounds_between(hm_v2(bounds.left - margin, bounds.top - margin),
                             hm_v2(bounds.right + margin, bounds.bottom + margin));
}

static hm_bounds middles_of(const hm_survey *survey, const hm_zone *zone) {
    return widened(zone->usual, survey->reach);
}

static void visit_targets(const hm_cast *cast, const hm_survey *survey, const hm_zone *zone, hm_items_visitor *visit,
                          void *context) {
    hm_bounds area = widened(middles_of(survey, zone), survey->margin);
    HM_DISPATCH(hm_index_search)(&cast->state->index, cast->filter.layers, &area, visit, context);
}

static bool count_targets(const int *slots, int count, void *context) {
    (void)slots;
    tally *found = context;
    found->count += count;
    return found->count <= found->most;
}

int hm_count_targets(const hm_cast *cast, const hm_survey *survey, const hm_zone *zone, int most) {
    tally found = {0, most};
    visit_targets(cast, survey, zone, count_targets, &found);
    return found.count;
}

/// Fills two lanes of a frame, for a collider that is at matrix.
HM_INLINE void set_lanes(hm_target_frame *frame, int lane, const hm_collider *c, hm_transform matrix, hm_vec2 center) {
    double inverse = c->internal.placement[HM_AT_INVERSE_AREA];
    hm_vec2 to_x = hm_mul(hm_perp(matrix.y_axis), -inverse), to_y = hm_mul(hm_perp(matrix.x_axis), inverse);
    hm_vec2 offset = hm_sub(center, matrix.origin), pivot = c->internal.shape.pivot;
    frame->per_x[lane] = (float)to_x.x, frame->per_x[lane + 1] = (float)to_y.x;
    frame->per_y[lane] = (float)to_x.y, frame->per_y[lane + 1] = (float)to_y.y;
    frame->center[lane] = (float)(hm_dot(to_x, offset) + pivot.x);
    frame->center[lane + 1] = (float)(hm_dot(to_y, offset) + pivot.y);
}

static void describe(const layout *plan, int slot, hm_target *target, hm_target_frame *frame) {
    const hm_world_state *state = plan->cast->state;
    const hm_collider *c = &state->placements.items[slot].collider;
    const hm_body_sweep *sweep = hm_sweep_in(state, slot, state->step);
    const hm_trajectory *path = sweep ? &sweep->path : &HM_AT_REST;
    hm_disc disc = hm_outer_disc(c);
    double offset = hm_length(disc.center), travel = hm_length(path->translation);
    double deviation = hm_min(hm_trajectory_deviation(path, offset), 2 * offset + hm_trajectory_deviation(path, 0));
    if (hm_exceeds_max_turn(path))
        deviation += 2 * offset;
    hm_vec2 center = hm_along(hm_add(hm_position(c), disc.center), path->translation, -0.5);
    double radius = disc.radius + travel / 2 + deviation + plan->margin;
    radius += (hm_rough_length(center) + radius) * 0x1p-20;
    frame->mask = NULL;
    if (!(radius < HM_PLAIN_RANGE)) {
        *target = (hm_target){0, 0, INFINITY, slot};
        return;
    }
    *target = (hm_target){(float)center.x, (float)center.y, (float)radius, slot};
    // hm_chord_margin allows far more for each px of distance than floats lose.
    double distance = offset + travel / 2 + radius + plan->margin, density = hm_max(hm_density(c).x, hm_density(c).y);
    double margin = hm_chord_margin(path, distance, 2 * plan->margin + travel) * density +
                    hm_float_error(hm_rough_length(c->internal.shape.pivot));
    if (!hm_mask_of(c) || !(margin < HM_MAX_MASK_SIDE))
        return;
    frame->mask = hm_mask_of(c), frame->margin = (float)margin, frame->density = (float)density;
    set_lanes(frame, 0, c, sweep ? sweep->start : hm_matrix_of(c), hm_v2(target->x, target->y));
    set_lanes(frame, 2, c, hm_matrix_of(c), hm_v2(target->x, target->y));
}

HM_INLINE bool is_large(const hm_target_frame *frame) {
    return frame->mask && frame->mask->size_class == HM_SIZE_LARGE;
}

static bool add_targets(const int *slots, int count, void *context) {
    layout *plan = context;
    hm_target_grid *grid = plan->grid;
    for (int i = 0; i < count; i++)
        if (hm_cast_sees(plan->cast, slots[i])) {
            int place = grid->target_count++;
            HM_ASSERT(place < HM_GRID_TARGETS);
            describe(plan, slots[i], grid->targets + place, grid->frames + place);
            plan->has_large |= is_large(grid->frames + place);
        }
    return true;
}

HM_INLINE int16_t line_at(const hm_target_grid *grid, double offset, int count) {
    return (int16_t)hm_clamp(offset * grid->cells_per_px, 0, count - 1);
}

/// With right and bottom among them.
typedef struct cell_range {
    int16_t left, top, right, bottom;
} cell_range;

static cell_range cells_of(const layout *plan, const hm_target *target) {
    const hm_target_grid *grid = plan->grid;
    hm_bounds bounds = plan->cast->state->index.items.items[target->slot].bounds;
    double radius = target->radius, margin = plan->margin;
    return (cell_range){line_at(grid, hm_max(target->x - radius, bounds.left - margin) - grid->left, grid->columns),
                        line_at(grid, hm_max(target->y - radius, bounds.top - margin) - grid->top, grid->rows),
                        line_at(grid, hm_min(target->x + radius, bounds.right + margin) - grid->left, grid->columns),
                        line_at(grid, hm_min(target->y + radius, bounds.bottom + margin) - grid->top, grid->rows)};
}

/// Sets the size of a cell, and finds each target's cells. False if the cells or their entries would not fit.
static bool try_cell_size(const layout *plan, double side, cell_range *ranges) {
    hm_target_grid *grid = plan->grid;
    double columns = ceil(((double)grid->right - grid->left) / side);
    double rows = ceil(((double)grid->bottom - grid->top) / side);
    if (columns * rows > HM_GRID_CELLS)
        return false;
    grid->cells_per_px = (float)(1 / side), grid->columns = (int)columns, grid->rows = (int)rows;
    int entry_count = 0;
    for (int i = 0; i < grid->target_count; i++) {
        cell_range cells = ranges[i] = cells_of(plan, grid->targets + i);
        entry_count += hm_max_int(cells.right - cells.left + 1, 0) * hm_max_int(cells.bottom - cells.top + 1, 0);
    }
    return entry_count <= HM_GRID_ENTRIES;
}

/// Whether a rectangle of a large mask's texels meets the box of any of its 32 px cells. A long one always may.
static bool meets_cell_boxes(const hm_mask *mask, hm_vec2 least, hm_vec2 most) {
    enum { LEVEL = HM_CELL_LEVEL + 1, LONGEST_SIDE = 512 };
    if (!(most.x - least.x < LONGEST_SIDE && most.y - least.y < LONGEST_SIDE))
        return true;
    int shift = hm_level_shift(LEVEL);
    int left = (int)hm_clamp(least.x, 0, mask->width - 1) >> shift,
        right = (int)hm_clamp(most.x, 0, mask->width - 1) >> shift;
    int top = (int)hm_clamp(least.y, 0, mask->height - 1) >> shift,
        bottom = (int)hm_clamp(most.y, 0, mask->height - 1) >> shift;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++) {
            const hm_branch *branch = mask->tree.branches[LEVEL] + (ptrdiff_t)row * mask->tree.columns[LEVEL] + column;
            HM_EACH_LANE (lane, branch->occupied) {
                hm_box box = hm_box_at(&branch->bounds, lane);
                if ((box.x - box.half_width <= most.x) & (box.x + box.half_width >= least.x) &
                    (box.y - box.half_height <= most.y) & (box.y + box.half_height >= least.y))
                    return true;
            }
        }
    return false;
}

/// False if a short bullet whose middle is in a cell cannot hit a large mask.
static bool may_hit_from_cell(const layout *plan, int target, int column, int row) {
    const hm_target_grid *grid = plan->grid;
    const hm_target_frame *frame = grid->frames + target;
    double side = 1.0 / grid->cells_per_px, at[4];
    double x = grid->left + (column + 0.5) * side - grid->targets[target].x;
    double y = grid->top + (row + 0.5) * side - grid->targets[target].y;
    for (int i = 0; i < 4; i++)
        at[i] = frame->per_x[i] * x + frame->per_y[i] * y + frame->center[i];
    double spare = frame->margin + frame->density * (0.71 * side + plan->margin);
    hm_vec2 first = {at[0], at[1]}, last = {at[2], at[3]}, spares = {spare, spare};
    return meets_cell_boxes(frame->mask, hm_sub(hm_least(first, last), spares), hm_add(hm_most(first, last), spares));
}

/// Takes large masks out of the cells that they are only near: the open air in a terrain, above all.
static void thin_out(const layout *plan) {
    hm_target_grid *grid = plan->grid;
    int kept = 0, next = 0;
    for (int row = 0, cell = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++, cell++) {
            for (int end = grid->starts[cell + 1]; next < end; next++) {
                uint16_t target = grid->entries[next];
                if (!is_large(grid->frames + target) || may_hit_from_cell(plan, target, column, row))
                    grid->entries[kept++] = target;
            }
            grid->starts[cell + 1] = (uint16_t)kept;
        }
}

/// Counts each cell's entries into its start, or fills them in backward from there.
HM_INLINE void enter_targets(hm_target_grid *grid, const cell_range *ranges, bool is_filling) {
    for (int i = 0, columns = grid->columns; i < grid->target_count; i++) {
        cell_range cells = ranges[i];
        for (int row = cells.top; row <= cells.bottom; row++)
            for (int cell = row * columns + cells.left; cell <= row * columns + cells.right; cell++)
                if (is_filling)
                    grid->entries[--grid->starts[cell]] = (uint16_t)i;
                else
                    grid->starts[cell]++;
    }
}

void hm_lay_out_targets(hm_target_grid *grid, const hm_cast *cast, const hm_survey *survey, const hm_zone *zone) {
    layout plan = {grid, cast, survey->margin, false};
    hm_bounds middles = middles_of(survey, zone);
    grid->left = middles.left, grid->top = middles.top, grid->right = middles.right, grid->bottom = middles.bottom;
    grid->reach = (float)survey->reach, grid->target_count = 0;
    visit_targets(cast, survey, zone, add_targets, &plan);
    grid->targets[HM_ANY_TARGET] = (hm_target){0, 0, INFINITY, HM_NOWHERE}, grid->frames[HM_ANY_TARGET].mask = NULL;

    double area = ((double)grid->right - grid->left) * ((double)grid->bottom - grid->top);
    double side = hm_sqrt(hm_max(1.0625 * area / HM_GRID_CELLS, BULLETS_IN_A_CELL / survey->density));
    side = hm_max(side, survey->margin);
    cell_range ranges[HM_GRID_TARGETS];
    while (!try_cell_size(&plan, side, ranges))
        side *= 1.25;
    int cell_count = grid->columns * grid->rows;
    memset(grid->starts, 0, (size_t)(cell_count + 1) * sizeof *grid->starts);
    enter_targets(grid, ranges, false);
    for (int cell = 1; cell <= cell_count; cell++)
        grid->starts[cell] += grid->starts[cell - 1];
    grid->starts[cell_count + 1] = UINT16_MAX;
    memset(grid->entries + grid->starts[cell_count], 0, HM_ENTRY_RUN * sizeof *grid->entries);
    enter_targets(grid, ranges, true);
    if (plan.has_large)
        thin_out(&plan);
}
