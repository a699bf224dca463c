// Reading sprites, and testing a pair of them.
#include "sprite.h"
#include "pygame.h"

#include <math.h>
#include <string.h>

enum { MASK, IMAGE, RECT, POSITION, ANGLE, SCALE, NAME_COUNT };
static PyObject *names[NAME_COUNT];
static PyObject *getattr;

/// The C function of getattr(), if it takes an array. The stable ABI has no vectorcall before Python 3.12.
typedef PyObject *fast_function(PyObject *self, PyObject *const *args, Py_ssize_t nargs);
static fast_function *fast_getattr;
static PyObject *getattr_self;

/// Gives NULL for an attribute that is missing or None. The built-in getattr() is many times quicker than
/// PyObject_GetAttr() at that, since it makes no exception.
static bool find(PyObject *sprite, int name, PyObject **value) {
    *value = fast_getattr ? fast_getattr(getattr_self, (PyObject *[]){sprite, names[name], Py_None}, 3)
                          : PyObject_CallFunctionObjArgs(getattr, sprite, names[name], Py_None, NULL);
    if (*value != Py_None)
        return *value != NULL;
    Py_CLEAR(*value);
    return true;
}

/// Puts the sprite and the attribute in front of a converter's message.
static void blame(PyObject *sprite, int name) {
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    if (type != PyExc_TypeError && type != PyExc_ValueError) {
        PyErr_Restore(type, value, traceback);
        return;
    }
    PyErr_Format(type, "the %U of %R: %S", names[name], sprite, value);
    Py_DECREF(type);
    Py_XDECREF(value);
    Py_XDECREF(traceback);
}

/// Reads an attribute into count finite doubles. Returns 1, or 0 if there is none, or -1 on failure.
static int read_numbers(PyObject *sprite, int name, hmpy_converter *convert, void *out, int count) {
    PyObject *value;
    if (!find(sprite, name, &value))
        return -1;
    if (!value)
        return 0;
    bool valid = convert(value, out);
    for (int i = 0; i < count && valid; i++) {
        double number;
        memcpy(&number, (char *)out + i * sizeof number, sizeof number);
        valid = isfinite(number);
        if (!valid)
            PyErr_Format(PyExc_ValueError, "%R is not finite", value);
    }
    Py_DECREF(value);
    if (!valid)
        blame(sprite, name);
    return valid ? 1 : -1;
}

static bool lacks(PyObject *sprite, int name, int other) {
    PyErr_Format(PyExc_AttributeError, "%R has no %U and no %U", sprite, names[name], names[other]);
    return false;
}

/// As pygame does, this makes a new mask each time: a surface does not say when it is painted on.
static bool read_image(PyObject *object, hmpy_sprite *sprite) {
    PyObject *image;
    if (!find(object, IMAGE, &image))
        return false;
    if (!image)
        return lacks(object, MASK, IMAGE);
    sprite->mask = hmpy_pg_mask_of_surface(image, HMPY_PG_THRESHOLD);
    Py_DECREF(image);
    return sprite->mask != NULL;
}

static bool read_pose(PyObject *object, bool can_turn, hmpy_sprite *sprite) {
    double degrees = 0;
    int turned = can_turn ? read_numbers(object, ANGLE, hmpy_to_double, &degrees, 1) : 0;
    int scaled = can_turn && turned >= 0 ? read_numbers(object, SCALE, hmpy_to_scale, &sprite->pose.scale, 2) : 0;
    if (turned < 0 || scaled < 0)
        return false;
    sprite->pose.angle = (fabs(degrees) < 360 ? degrees : fmod(degrees, 360)) * (-Py_MATH_PI / 180);

    int found = read_numbers(object, POSITION, hmpy_to_vec2, &sprite->pose.position, 2);
    if (found)
        return found > 0;
    hm_rect rect;
    found = read_numbers(object, RECT, hmpy_to_rect, &rect, 4);
    if (found <= 0)
        return found == 0 && lacks(object, POSITION, RECT);
    // Not rect.center, which is rounded.
    sprite->by_corner = !turned && !scaled;
    sprite->pose.position =
        sprite->by_corner ? (hm_vec2){rect.x, rect.y} : (hm_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
    return true;
}

bool hmpy_read_sprite(PyObject *object, hmpy_sprite *sprite) {
    *sprite = (hmpy_sprite){.pose.scale = {1, 1}};
    bool read = find(object, MASK, &sprite->mask);
    if (read && !sprite->mask)
        return read_pose(object, false, sprite) && read_image(object, sprite);
    if (read && !hmpy_is_mask(sprite->mask) && !Py_IS_TYPE(sprite->mask, hmpy_shape_type)) {
        PyErr_Format(PyExc_TypeError, "the mask of %R is %R: make it with hitmask.pygame.from_surface()", object,
                     (PyObject *)Py_TYPE(sprite->mask));
        read = false;
    }
    if (!read || !read_pose(object, true, sprite))
        Py_CLEAR(sprite->mask);
    return sprite->mask != NULL;
}

bool hmpy_resolve_sprite(const hmpy_sprite *sprite, hm_shape *shape, hm_pose *pose) {
    if (!hmpy_to_shape(sprite->mask, shape))
        return false;
    hmpy_index_masks();
    *pose = sprite->pose;
    if (sprite->by_corner) {
        // A rounded box's texel (0, 0) is its center.
        pose->position.x += shape->pivot.x + shape->size.x / 2 + shape->radius;
        pose->position.y += shape->pivot.y + shape->size.y / 2 + shape->radius;
    }
    return true;
}

static bool place(const hmpy_sprite *sprite, hm_collider *collider) {
    hm_shape shape;
    hm_pose pose;
    if (!hmpy_resolve_sprite(sprite, &shape, &pose))
        return false;
    *collider = hm_place_pose(shape, &pose);
    return true;
}

static PyObject *place_sprite(PyObject *Py_UNUSED(module), HMPY_PARAMETERS) {
    PyObject *object;
    hmpy_sprite sprite;
    hm_collider collider;
    if (!HMPY_PARSE("place_sprite", 1, 1, HMPY_NAMED("sprite", object)) || !hmpy_read_sprite(object, &sprite))
        return NULL;
    PyObject *result = place(&sprite, &collider) ? hmpy_wrap_collider(&collider, NULL) : NULL;
    Py_DECREF(sprite.mask);
    return result;
}

static PyObject *collide_transformed(PyObject *Py_UNUSED(module), HMPY_PARAMETERS) {
    PyObject *left, *right;
    hmpy_sprite a = {0}, b = {0};
    hm_collider placed_a, placed_b;
    bool placed = HMPY_PARSE("collide_transformed", 2, 2, HMPY_ARG(left), HMPY_ARG(right)) &&
                  hmpy_read_sprite(left, &a) && hmpy_read_sprite(right, &b) && place(&a, &placed_a) &&
                  place(&b, &placed_b);
    PyObject *result = placed ? PyBool_FromLong(hm_overlap(&placed_a, &placed_b)) : NULL;
    Py_XDECREF(a.mask);
    Py_XDECREF(b.mask);
    return result;
}

static PyMethodDef functions[] = {
    HMPY_FUNCTION("collide_transformed", collide_transformed, "left, right",
                  "Whether two sprites overlap, placed as by place_sprite(): a `collided` callback for pygame.sprite."),
    HMPY_FUNCTION("place_sprite", place_sprite, "sprite",
                  "A sprite as a Collider, from these attributes. One that is None counts as missing.\n\n"
                  "mask: of the picture before it is turned or scaled. A hitmask.Mask or a Shape will do too. Without\n"
                  "    it, image is read on each call, as it is drawn: angle and scale do not apply.\n"
                  "angle: degrees counterclockwise, as for pygame.transform.rotate().\n"
                  "scale: a number or a pair, applied before the turn. A negative one flips.\n"
                  "position: the picture's center, in floats. Without it, the center of rect; or, for a sprite with\n"
                  "    no angle and no scale, the mask's corner is at rect.topleft, as in collide_mask()."),
    {0},
};

bool hmpy_init_sprites(PyObject *module) {
    static const char *const words[NAME_COUNT] = {"mask", "image", "rect", "position", "angle", "scale"};
    for (int i = 0; i < NAME_COUNT; i++)
        if (!(names[i] = PyUnicode_InternFromString(words[i])))
            return false;
    getattr = hmpy_import("builtins", "getattr");
    if (getattr && PyCFunction_Check(getattr) && PyCFunction_GetFlags(getattr) == METH_FASTCALL) {
        fast_getattr = (fast_function *)(void (*)(void))PyCFunction_GetFunction(getattr);
        getattr_self = PyCFunction_GetSelf(getattr);
    }
    return getattr && PyModule_AddFunctions(module, functions) == 0 && hmpy_add_sprite_world(module);
}
