#include <hitmask/base.h>

#define TEXT_OF(value) #value
#define VERSION_TEXT(major, minor, patch) TEXT_OF(major) "." TEXT_OF(minor) "." TEXT_OF(patch)

const char *hm_version(void) { return VERSION_TEXT(HM_VERSION_MAJOR, HM_VERSION_MINOR, HM_VERSION_PATCH); }

const char *hm_status_string(hm_status status) {
    switch (status) {
    case HM_OK:
        return "ok";
    case HM_INVALID_ARGUMENT:
        return "invalid argument";
    case HM_OUT_OF_MEMORY:
        return "out of memory";
    case HM_OVER_LIMIT:
        return "over a limit";
    case HM_STALE_BODY:
        return "stale body";
    case HM_BAD_FILE:
        return "bad file";
    }
    return "unknown status";
}

hm_pose hm_pose_at(double x, double y, double angle) { return (hm_pose){{x, y}, angle, {1, 1}}; }
