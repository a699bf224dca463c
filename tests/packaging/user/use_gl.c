// Links hitmask-gl with no GL library, and gets the error for having no context.
#include <hitmask/gl.h>

#include <stdio.h>

static hm_gl_function find_nothing(const char *name) {
    (void)name;
    return NULL;
}

int main(void) {
    hm_buffer_def def = hm_default_buffer_def();
    def.size = (hm_vec2){64, 64};
    hm_buffer *buffer = hm_buffer_create(&def, NULL);
    hm_error error = {0};
    bool works = buffer && !hm_gl_pass_create(find_nothing, buffer, NULL, &error) && error.status != HM_OK;
    hm_buffer_destroy(buffer);
    printf("  hitmask-gl %s\n", works ? "works" : "is broken");
    return !works;
}
