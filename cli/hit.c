// hitmask hit: two sprites, one answer.
#include "cli/hit.h"
#include "cli/commands.h"
#include "cli/geometry.h"
#include "cli/output.h"
#include "cli/report.h"

#include <string.h>

static bool place(placed_sprite *side, const operand *given, bool wants_picture) {
    if (!art_open(&side->source, given->name, &given->art, wants_picture ? PICTURES_ALL : PICTURES_NONE) ||
        !art_get_only_sprite(&side->source, &side->look))
        return complain("%s", side->source.problem);
    if (given->has_pivot)
        side->look.shape.pivot = difference(given->pivot, side->look.origin);
    side->pose = given->pose;
    side->collider = hm_place_pose(side->look.shape, &side->pose);
    if (hm_mask_count(side->look.shape.mask) == 0)
        complain("warning: %s has nothing solid, so it touches nothing", given->name);
    return true;
}

static void judge(encounter *pair) {
    const hm_collider *a = &pair->a.collider, *b = &pair->b.collider;
    pair->touches = hm_collide(a, b, &pair->contact);
    pair->area = hm_overlap_area(a, b);
    pair->distance = hm_distance(a, b, INFINITY);
}

static void print_json(const encounter *pair) {
    json_t *answer =
        json_pack("{so so sb so so}", "a", to_json_name(pair->a.look.name), "b", to_json_name(pair->b.look.name), "hit",
                  pair->touches, "area", to_json_number(pair->area), "distance", to_json_number(pair->distance));
    if (pair->touches)
        json_object_update_new(answer, json_pack("{so so so}", "point", to_json_vec2(pair->contact.point), "normal",
                                                 to_json_vec2(pair->contact.normal), "depth",
                                                 to_json_number(pair->contact.depth)));
    write_json_line(stdout, answer);
}

static void print_text(const encounter *pair) {
    print_name(pair->a.look.name);
    print(" and ");
    print_name(pair->b.look.name);
    if (!pair->touches) {
        print(" do not touch\n");
        if (isfinite(pair->distance))
            print("  gap      %.3f px\n", pair->distance);
        return;
    }
    const hm_contact *contact = &pair->contact;
    print(" touch\n  point    (%.3f, %.3f)\n  area     %.3f square px\n  way out  move ", rounded(contact->point.x, 3),
          rounded(contact->point.y, 3), pair->area);
    print_name(strcmp(pair->a.look.name, pair->b.look.name) == 0 ? "the first" : pair->a.look.name);
    print(" %.3f px along (%.3f, %.3f)\n", contact->depth, rounded(contact->normal.x, 3),
          rounded(contact->normal.y, 3));
}

bool command_hit(const options *given) {
    encounter pair = {0};
    bool has_a = place(&pair.a, &given->operands[0], given->png);
    bool worked = place(&pair.b, &given->operands[1], given->png) && has_a;
    if (worked) {
        judge(&pair);
        if (given->json)
            print_json(&pair);
        else
            print_text(&pair);
        worked = !given->png || (claim_output(given->png) && save_encounter(&pair, given->png));
    }
    sprite_release(&pair.a.look);
    sprite_release(&pair.b.look);
    art_close(&pair.a.source);
    art_close(&pair.b.source);
    return worked;
}
