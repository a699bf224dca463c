#include "bullets/target_grid.h"

#include "world/placement.h"

enum { SAMPLE_SIZE = 128 };

static const double LEAST_CELL = 8; ///< In px.

typedef struct layout {
    hm_target_grid *grid;
    const hm_world_state *state;
    const hm_filter *filter;
    int most_targets;
    hm_vec2 least, most; ///< Around the middles of the bullets.
    double margin;       ///< How far from its middle a short bullet reaches, with the error of floats.
    double rounding;     ///< That error, in px.
} layout;

/// Finds where the bullets are and how long. False if none is finite.
static bool survey(layout *plan, const hm_bullets *bullets) {
    hm_vec2 least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    double longest = 0, total = 0;
    for (int i = 0; i < SAMPLE_SIZE; i++) {
        // Uneven steps, so that no pattern in the array is missed.
        int index = (int)((uint64_t)((unsigned)i * 0x9e3779b9U) * (unsigned)bullets->count >> 32);
        hm_vec2 from = hm_bullet_from(bullets, index), to = hm_bullet_to(bullets, index);
        if (!hm_is_in_plain_range(from) || !hm_is_in_plain_range(to))
            continue;
        double length = hm_length(hm_sub(to, from));
        least = hm_least(least, from), most = hm_most(most, from);
        longest = hm_max(longest, length), total += length;
    }
    if (!(least.x <= most.x))
        return false;
    double length = hm_min(1.125 * longest, 4 * total / SAMPLE_SIZE) + HM_BOUNDS_MARGIN;
    hm_vec2 spare = hm_add(hm_mul(hm_sub(most, least), 1.0 / 24), hm_v2(length + 1, length + 1));
    plan->least = hm_sub(least, spare), plan->most = hm_add(most, spare);
    plan->rounding = (fabs(plan->least.x) + fabs(plan->least.y) + fabs(plan->most.x) + fabs(plan->most.y)) * 0x1p-20;
    plan->margin = length / 2 + bullets->radius + plan->rounding + HM_BOUNDS_MARGIN;
    plan->grid->margin = (float)plan->margin, plan->grid->squared_length = (float)(length * length);
    return true;
}

static hm_target target_of(const layout *plan, int slot) {
    const hm_collider *c = &plan->state->placements.items[slot].collider;
    const hm_body_sweep *sweep = hm_sweep_in(plan->state, slot, plan->state->step);
    hm_disc disc = hm_outer_disc(c);
    hm_vec2 center = hm_add(hm_position(c), disc.center);
    if (sweep) {
        const hm_trajectory *path = &sweep->path;
        double offset = hm_length(disc.center);
        center = hm_along(center, path->translation, -0.5);
        disc.radius +=
            hm_length(path->translation) / 2 + hm_min(hm_trajectory_deviation(path, offset), 2 * offset + path->detour);
    }
    double radius = disc.radius + plan->margin + (hm_rough_length(center) + disc.radius) * 0x1p-20;
    if (!(radius < HM_PLAIN_RANGE))
        return (hm_target){0, 0, INFINITY, slot};
    return (hm_target){(float)center.x, (float)center.y, (float)(radius * radius), slot};
}

static bool add_targets(const int *slots, int count, void *context) {
    const layout *plan = context;
    hm_target_grid *grid = plan->grid;
    for (int i = 0; i < count; i++)
        if (hm_is_seen(plan->state, slots[i], plan->filter)) {
            if (++grid->target_count > plan->most_targets)
                return false;
            grid->targets[grid->target_count - 1].slot = slots[i];
        }
    return true;
}

static int line_at(const hm_target_grid *grid, double offset, int count) {
    return (int)hm_clamp(offset * grid->cells_per_px, 0, count - 1);
}

/// The cells of a target, with right and bottom among them.
static hm_span cells_of(const layout *plan, const hm_target *target) {
    const hm_target_grid *grid = plan->grid;
    hm_bounds bounds = plan->state->index.items.items[target->slot].bounds;
    double radius = hm_sqrt(target->squared_radius), margin = plan->margin;
    return (hm_span){line_at(grid, hm_max(target->x - radius, bounds.left - margin) - grid->left, grid->columns),
                     line_at(grid, hm_max(target->y - radius, bounds.top - margin) - grid->top, grid->rows),
                     line_at(grid, hm_min(target->x + radius, bounds.right + margin) - grid->left, grid->columns),
                     line_at(grid, hm_min(target->y + radius, bounds.bottom + margin) - grid->top, grid->rows)};
}

/// Sets the size of a cell. False if the cells or their entries would not fit.
static bool try_cell_size(const layout *plan, double side, int most_cells) {
    hm_target_grid *grid = plan->grid;
    double columns = ceil((plan->most.x - plan->least.x) / side), rows = ceil((plan->most.y - plan->least.y) / side);
    if (columns * rows > most_cells)
        return false;
    grid->cells_per_px = (float)(1 / side), grid->columns = (int)columns, grid->rows = (int)rows;
    int entry_count = 0;
    for (int i = 0; i < grid->target_count; i++) {
        hm_span cells = cells_of(plan, grid->targets + i);
        entry_count += hm_max_int(cells.right - cells.left + 1, 0) * hm_max_int(cells.bottom - cells.top + 1, 0);
    }
    return entry_count <= HM_GRID_ENTRIES;
}

/// Counts each cell's entries into its start, or fills them in backward from there.
HM_INLINE void enter_targets(const layout *plan, bool is_filling) {
    hm_target_grid *grid = plan->grid;
    for (int i = 0; i < grid->target_count; i++) {
        hm_span cells = cells_of(plan, grid->targets + i);
        for (int row = cells.top; row <= cells.bottom; row++)
            for (int cell = row * grid->columns + cells.left; cell <= row * grid->columns + cells.right; cell++)
                if (is_filling)
                    grid->entries[--grid->starts[cell]] = (uint16_t)i;
                else
                    grid->starts[cell]++;
    }
}

static void fill_cells(const layout *plan, int most_cells) {
    hm_target_grid *grid = plan->grid;
    hm_vec2 size = hm_sub(plan->most, plan->least);
    double side = hm_max(hm_sqrt(size.x * size.y / most_cells), LEAST_CELL);
    grid->left = (float)plan->least.x, grid->top = (float)plan->least.y;
    while (!try_cell_size(plan, side, most_cells))
        side *= 1.25;
    int cell_count = grid->columns * grid->rows;
    memset(grid->starts, 0, (size_t)(cell_count + 1) * sizeof *grid->starts);
    enter_targets(plan, false);
    for (int cell = 1; cell <= cell_count; cell++)
        grid->starts[cell] += grid->starts[cell - 1];
    memset(grid->entries + grid->starts[cell_count], 0, HM_ENTRY_RUN * sizeof *grid->entries);
    enter_targets(plan, true);
}

bool hm_lay_out_targets(hm_target_grid *grid, const hm_world_state *state, const hm_filter *filter,
                        const hm_bullets *bullets) {
    layout plan = {grid, state, filter, .most_targets = hm_min_int(bullets->count / 2, HM_GRID_TARGETS)};
    if (!survey(&plan, bullets))
        return false;
    hm_vec2 margin = {plan.margin, plan.margin};
    hm_bounds area = hm_bounds_between(hm_sub(plan.least, margin), hm_add(plan.most, margin));
    grid->target_count = 0;
    HM_DISPATCH(hm_index_search)(&state->index, filter->layers, &area, add_targets, &plan);
    if (grid->target_count > plan.most_targets)
        return false;
    for (int i = 0; i < grid->target_count; i++)
        grid->targets[i] = target_of(&plan, grid->targets[i].slot);
    grid->right = (float)plan.most.x, grid->bottom = (float)plan.most.y;
    fill_cells(&plan, hm_min_int(bullets->count / 6, HM_GRID_CELLS));
    return true;
}
