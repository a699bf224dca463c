/// @file
/// What every part of hitmask shares: the version, errors, allocators and plain geometry.
/// A px is one world unit.
#ifndef HITMASK_BASE_H
#define HITMASK_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Marks a function of the core library as public.
#if defined(_WIN32) && defined(HM_BUILDING_SHARED)
#define HM_API __declspec(dllexport)
#elif defined(__GNUC__) && defined(HM_BUILDING_SHARED)
#define HM_API __attribute__((visibility("default")))
#else
#define HM_API
#endif

#define HM_VERSION_MAJOR 1 ///< Changes only if programs would break.
#define HM_VERSION_MINOR 1 ///< Changes when something is added.
#define HM_VERSION_PATCH 0 ///< Changes when something is corrected.

#ifdef __cplusplus
extern "C" {
#endif

/// The version of the library in use, as "major.minor.patch".
HM_API const char *hm_version(void);

/// The vector unit in use: "scalar", "sse2", "avx2", "avx512", "neon" or "wasm". All give identical results.
/// It is chosen once: the best that the CPU has, capped by the environment variable HITMASK_SIMD.
HM_API const char *hm_simd_name(void);

/// How a call ended.
typedef enum hm_status {
    HM_OK,               ///< It worked.
    HM_INVALID_ARGUMENT, ///< A NULL, a NaN, an infinity or a value out of range.
    HM_OUT_OF_MEMORY,    ///< The allocator gave nothing.
    HM_OVER_LIMIT,       ///< The input is past a stated limit.
    HM_STALE_BODY,       ///< The body was destroyed, or never existed.
    HM_BAD_FILE          ///< A file is missing, unreadable or malformed.
} hm_status;

/// A few words for a status. Never NULL.
HM_API const char *hm_status_string(hm_status status);

/// Filled by a call that fails, and left alone by one that works. Every hm_error parameter may be NULL.
typedef struct hm_error {
    hm_status status;  ///< The kind of failure.
    char message[256]; ///< The cause, for a person to read.
} hm_error;

/// Where an object gets its memory. All zero means the C library's; otherwise give both functions.
typedef struct hm_allocator {
    /// Returns size bytes aligned to a power of two of at most 64, or NULL.
    void *(*allocate)(size_t size, size_t alignment, void *context);
    /// Takes back a block, with the size that it was asked for.
    void (*release)(void *memory, size_t size, void *context);
    void *context; ///< Passed to both.
} hm_allocator;

/// A point or a direction. Doubles, so that touching stays touching at the far end of a long level.
typedef struct hm_vec2 {
    double x; ///< To the right.
    double y; ///< Down, in this manual. A game with y up flips its sprites with scale y = -1.
} hm_vec2;

/// An upright rectangle in px.
typedef struct hm_rect {
    double x;      ///< The least x.
    double y;      ///< The least y.
    double width;  ///< The extent in x.
    double height; ///< The extent in y.
} hm_rect;

/// One texel of a mask: the square from (x, y) to (x + 1, y + 1).
typedef struct hm_texel {
    int x; ///< The column.
    int y; ///< The row, from the top.
} hm_texel;

/// A rectangle of whole texels. All zero when it holds none.
typedef struct hm_texel_rect {
    int x;      ///< The first column.
    int y;      ///< The first row.
    int width;  ///< How many columns.
    int height; ///< How many rows.
} hm_texel_rect;

/// Where a shape is: world = position + Rot(angle) * (scale * local).
typedef struct hm_pose {
    hm_vec2 position; ///< Where the shape's pivot is.
    /// Radians, from +x toward +y. Within 4 turns of 0, an angle within two float steps of a quarter turn is
    /// exactly that quarter turn.
    double angle;
    hm_vec2 scale; ///< A negative scale flips.
} hm_pose;

/// A pose of scale 1.
HM_API hm_pose hm_pose_at(double x, double y, double angle);

/// An engine's own matrix, skew included: world = origin + local.x * x_axis + local.y * y_axis.
typedef struct hm_transform {
    hm_vec2 x_axis; ///< Where one step in local x leads.
    hm_vec2 y_axis; ///< Where one step in local y leads.
    hm_vec2 origin; ///< Where the shape's pivot is.
} hm_transform;

/// One step's movement, at constant rates.
typedef struct hm_motion {
    hm_vec2 shift; ///< How far the position moves.
    double turn;   ///< How many radians the shape turns about its position.
} hm_motion;

#ifdef __cplusplus
}
#endif
#endif
