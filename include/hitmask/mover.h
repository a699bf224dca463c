/// @file
/// A kinematic character controller: move-and-slide for any shape in a world, on pixel slopes, steps and platforms.
/// It never tunnels, and never ends inside a body unless it says that it is stuck.
/// To have the world's own step do this for a body, with events and contacts, see character.h.
#ifndef HITMASK_MOVER_H
#define HITMASK_MOVER_H

#include <hitmask/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/// How a character moves. Start from hm_default_mover_def(). It may change from one step to the next.
typedef struct hm_mover_def {
    hm_vec2 up;       ///< Against gravity, of any length. Zero for a top-down game, where every surface is a wall.
    double max_slope; ///< The steepest floor, in radians from 0 to under a quarter turn. It slides down steeper ones.
    /// The highest ledge that it walks up, in px. The stair steps of a floor's slope never stop it.
    double step_height;
    /// The deepest drop that it walks down without leaving the floor, in px. With 0 it flies off slopes too.
    double snap_distance;
    double roughness; ///< The size of the stair steps to smooth over, in px: that of one texel of the terrain.
    double max_push;  ///< The furthest that it is pushed out of bodies that bury it, in px.
    hm_filter filter; ///< Which bodies it meets. One that is left out does not carry it either.
    /// The HM_LAYER() of each of the filter's layers whose bodies only hold it up. They meet just the bottom edge of
    /// its bounds, from above. To drop through them, call hm_character_drop(), or for hm_mover_step() leave them out
    /// of the filter for a step or more. Its foot goes under the top at once, and it keeps the floor's downward speed.
    uint64_t one_way_layers;
} hm_mover_def;

/// Up is (0, -1), slopes to 50 degrees, steps and drops of 4 px, roughness 1 px, pushes to 32 px, every layer solid.
HM_API hm_mover_def hm_default_mover_def(void);

/// Which kind of surface a character meets.
typedef enum hm_side {
    HM_SIDE_FLOOR,  ///< It can stand there.
    HM_SIDE_WALL,   ///< Too steep for a floor or a ceiling.
    HM_SIDE_CEILING ///< It faces down, to within max_slope.
} hm_side;

/// A floor, wall or ceiling that a character met. All zero if it met none.
typedef struct hm_surface {
    hm_body body;   ///< Whose surface it is.
    hm_vec2 point;  ///< Where they met, in the world.
    hm_vec2 normal; ///< A unit vector toward the character: a slope's normal, not its stair steps'.
} hm_surface;

/// A character's whole state. It is the game's own plain data, to keep, change or copy between steps.
typedef struct hm_mover {
    hm_shape shape; ///< Any shape. The mover borrows its mask.
    hm_pose pose;   ///< A step changes only the position, which stays outside every body if rounded to floats.
    /// In px for each unit of time. The game adds gravity and jumps; a step takes away what surfaces stop.
    /// On a floor it is level, and is the speed across the map whatever the slope. In the air it is in the world's
    /// frame: a jump inherits nothing from the floor.
    hm_vec2 velocity;
    /// It stands on floor. The next step then keeps to the ground and rides that body, unless velocity points up.
    /// Clear it and stuck after a teleport.
    bool on_floor;
    bool on_wall;    ///< It met wall in the last step.
    bool on_ceiling; ///< It met ceiling in the last step.
    /// It is crushed, or buried with no way out within max_push, and so did not move itself. It stays on its side of
    /// the bodies for as long as that lasts, with no velocity and on no floor.
    bool stuck;
    hm_surface floor;   ///< What it stands on. While it is stuck, floor.body names the body that it stays with.
    hm_surface wall;    ///< The last surface met that was too steep for a floor or a ceiling.
    hm_surface ceiling; ///< The last surface met that faced down, to within max_slope.
    hm_vec2 carried;    ///< How far moving bodies carried and pushed it in the last step, in px.
} hm_mover;

/// A character at rest with its pivot at (x, y), upright and of scale 1.
HM_API hm_mover hm_mover_at(hm_shape shape, double x, double y);

/// Moves a character by velocity * time_step, sliding along what it meets. def may be NULL.
///
/// First the bodies that moved in the world's last step carry and push it, in relative motion, so call this once after
/// each hm_world_step(). Then it is pushed out of any that bury it, as after a flip, a new frame or an edit. A
/// time_step of 0 does only that, and finds the floor again. It stops 1/64 px short of a surface, or two float steps
/// if that is more, wherever there is room.
///
/// A way out may leave solid but never enter any. The exception is a spawn: a character that is not on a floor, stuck
/// or pushed, and lies in one body, comes out by the shortest way within max_push.
///
/// It allocates nothing, and is safe from many threads while none changes the world. A NULL, a NaN, an infinity, a
/// negative length or time, or a shape or pose that hits nothing is HM_INVALID_ARGUMENT, and changes nothing.
HM_API hm_status hm_mover_step(hm_mover *mover, const hm_world *world, double time_step, const hm_mover_def *def);

#ifdef __cplusplus
}
#endif
#endif
