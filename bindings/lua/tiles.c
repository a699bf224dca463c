// The callback of a tile grid. LuaJIT's own callbacks cannot return a struct.
#include <hitmask/hitmask.h>

/// context is an array of rows.
HM_API hm_tile hm_lua_tile_at(int column, int row, void *context) { return ((hm_tile **)context)[row][column]; }
