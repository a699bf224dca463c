/// @file
/// The whole core library: pixel-exact collision for 2D games.
#ifndef HITMASK_HITMASK_H
#define HITMASK_HITMASK_H

#include <hitmask/base.h>
#include <hitmask/buffer.h>
#include <hitmask/character.h>
#include <hitmask/clock.h>
#include <hitmask/derive.h>
#include <hitmask/draw.h>
#include <hitmask/edit.h>
#include <hitmask/mask.h>
#include <hitmask/mover.h>
#include <hitmask/outline.h>
#include <hitmask/parts.h>
#include <hitmask/query.h>
#include <hitmask/shape.h>
#include <hitmask/tiles.h>
#include <hitmask/world.h>

#endif
