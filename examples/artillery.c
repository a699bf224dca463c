// Destructible terrain: a grenade bounces down a hill and blows a crater, and a walker crosses it.
#include <hitmask/hitmask.h>

#include <math.h>
#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 240, FUSE_TICKS = 150, BLAST_RADIUS = 30 };
static const double GRAVITY = 0.2; // In px a tick, each tick.

static hm_mask *create_hills(hm_error *error) {
    static unsigned char alpha[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            alpha[y][x] = y > 130 - 40 * cos(x / 100.0) + 3 * sin(x / 13.0) ? 255 : 0;
    return hm_mask_create(&(hm_image){.pixels = alpha, .width = WIDTH, .height = HEIGHT, .format = HM_ALPHA8}, NULL,
                          error);
}

static double dot(hm_vec2 a, hm_vec2 b) { return a.x * b.x + a.y * b.y; }
static hm_vec2 advance(hm_vec2 from, hm_vec2 way, double amount) {
    return (hm_vec2){from.x + way.x * amount, from.y + way.y * amount};
}

// Returns where the grenade is when its fuse runs out.
static hm_vec2 throw_grenade(const hm_collider *ground, hm_vec2 position, hm_vec2 velocity, int *bounces) {
    for (int tick = 0; tick < FUSE_TICKS; tick++) {
        velocity.y += GRAVITY;
        hm_collider grenade = hm_place(hm_shape_circle(3), position.x, position.y, 0);
        hm_impact impact;
        if (!hm_sweep(&grenade, &(hm_motion){.shift = velocity}, ground, NULL, &impact)) {
            position = advance(position, velocity, 1);
            continue;
        }
        position = advance(position, velocity, impact.time); // As far as it can go without overlapping.
        // The impact's normal is that of one texel's edge. A bounce looks right only with the slope's.
        hm_vec2 slope = hm_surface_normal(ground, impact.point, 5);
        hm_vec2 normal = dot(velocity, slope) < 0 ? slope : impact.normal;
        velocity =
            advance(velocity, normal, -1.5 * dot(velocity, normal)); // It keeps half of the speed that it hit at.
        ++*bounces;
    }
    return position;
}

// Walks across the map. Returns the y at which it passed watch_x, or NAN if it did not reach the far side.
static double walk(hm_world *world, double watch_x) {
    hm_mover walker = hm_mover_at(hm_shape_circle(6), 20, 20);
    double y_seen = NAN;
    for (int tick = 0; tick < 1000; tick++) {
        walker.velocity.x = 1;
        if (walker.on_floor && walker.on_wall) // Too steep to walk up: hop.
            walker.velocity.y = -4.5;
        walker.velocity.y += GRAVITY;
        hm_world_step(world);
        if (hm_mover_step(&walker, world, 1, NULL) != HM_OK || walker.stuck)
            break;
        if (walker.pose.position.x < watch_x)
            y_seen = walker.pose.position.y;
        if (walker.pose.position.x > WIDTH - 20)
            return y_seen;
    }
    return NAN;
}

int main(void) {
    hm_error error;
    hm_mask *hills = create_hills(&error);
    hm_world *world = hills ? hm_world_create(NULL, &error) : NULL;
    if (!world) {
        fprintf(stderr, "%s\n", error.message);
        hm_mask_destroy(hills);
        return 1;
    }
    hm_body_def def = hm_default_body_def();
    def.shape = hm_shape_mask(hills, 0, 0);
    hm_collider ground = hm_body_collider(world, hm_body_create(world, &def, NULL));

    int bounces = 0;
    hm_vec2 at = throw_grenade(&ground, (hm_vec2){30, 70}, (hm_vec2){2, -3}, &bounces);
    printf("The grenade bounces %d times, and goes off at (%.0f, %.0f).\n", bounces, at.x, at.y);
    double y_before = walk(world, at.x);

    // The edit is seen at once by the collider and by the world. change.bounds is the part of a texture to redraw.
    hm_collider blast = hm_place(hm_shape_circle(BLAST_RADIUS), at.x, at.y, 0);
    hm_change change;
    hm_mask_carve(hills, &ground, &blast, NULL, &change);
    bool is_clear = !hm_overlap(&blast, &ground);
    printf("The crater takes %lld texels, within %d x %d.\n", (long long)change.count, change.bounds.width,
           change.bounds.height);

    double dip = walk(world, at.x) - y_before;
    printf("The walker passes there %.0f px lower than before, and gets out again.\n", dip);

    hm_world_destroy(world);
    hm_mask_destroy(hills);
    return bounces > 1 && change.count > 0 && is_clear && dip > BLAST_RADIUS / 2.0 ? 0 : 1;
}
