#include <hitmask/base.h>
