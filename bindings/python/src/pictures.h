// The types of hitmask._pictures: LayerBuffer, Clock and Canvas.
#pragma once

#include "arguments.h"

hmpy_converter hmpy_to_layer_buffer; ///< hm_buffer *, borrowed from a LayerBuffer.
hmpy_converter hmpy_to_positive;     ///< double, finite and above 0.

bool hmpy_init_clock(PyObject *module);
bool hmpy_init_canvas(PyObject *module);
