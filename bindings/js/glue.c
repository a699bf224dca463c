// What the WebAssembly module needs beside the core.
#include <hitmask/hitmask.h>

#include <stdlib.h>

// The core reads one variable, and formats messages with vsnprintf, which links stdio's files. With these stand-ins the
// module imports nothing, so it loads anywhere.
char *getenv(const char *name) {
    (void)name;
    return NULL;
}

int __imported_wasi_snapshot_preview1_fd_close(int file) {
    (void)file;
    __builtin_trap();
}

int __imported_wasi_snapshot_preview1_fd_write(int file, int parts, int count, int written) {
    (void)file, (void)parts, (void)count, (void)written;
    __builtin_trap();
}

int __imported_wasi_snapshot_preview1_fd_seek(int file, long long offset, int whence, int position) {
    (void)file, (void)offset, (void)whence, (void)position;
    __builtin_trap();
}

// JavaScript cannot give C a callback without an import, so a grid's tiles wait in an array.
typedef struct tile_table {
    const hm_tile *tiles;
    int columns;
} tile_table;

static hm_tile tile_in_table(int column, int row, void *context) {
    const tile_table *table = context;
    return table->tiles[row * table->columns + column];
}

// As hm_mask_create_from_tiles(), for one grid whose tiles lie row by row in an array.
HM_API hm_mask *glue_mask_create_from_tiles(hm_tile_grid *grid, const hm_tile *tiles, const hm_mask_def *def,
                                            hm_texel *origin, hm_error *error) {
    tile_table table = {tiles, grid->columns};
    grid->tile_at = tile_in_table;
    grid->context = &table;
    return hm_mask_create_from_tiles(grid, 1, def, origin, error);
}

// As hm_world_move_bodies(), from doubles that the caller has checked. angles may be NULL.
HM_API hm_status glue_world_move_bodies(hm_world *world, const hm_body *bodies, const hm_vec2 *positions,
                                        const double *angles, int count) {
    hm_status status = HM_OK;
    for (int i = 0; i < count && status == HM_OK; i++) {
        double angle = angles ? angles[i] : hm_body_local_pose(world, bodies[i]).angle;
        status = hm_body_move_to(world, bodies[i], positions[i], angle);
    }
    return status;
}
