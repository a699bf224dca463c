// The hash that every platform has to get. After a change that is meant to move results, put here the one that
// hitmask-conformance prints, provided that it reports no broken promise.
#pragma once

#define PINNED_HASH 0x058496aa25268a7fu
