#include "cli/report.h"
#include "cli/text.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const double PROGRESS_DELAY_SECONDS = 0.3, PROGRESS_PERIOD_SECONDS = 0.1;

static bool progress_is_shown;
static int output_errno;

bool complain(const char *format, ...) {
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    progress_hide();
    if (fflush(stdout) != 0)
        output_errno = errno;
    (void)fputs("hitmask: ", stderr);
    print_plain(stderr, message);
    (void)fputc('\n', stderr);
    return false;
}

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void progress_show(const char *job, double fraction) {
    static double due;
    double now = seconds_now();
    if (due == 0)
        due = isatty(STDERR_FILENO) ? now + PROGRESS_DELAY_SECONDS : HUGE_VAL;
    if (now < due)
        return;
    due = now + PROGRESS_PERIOD_SECONDS;
    progress_hide();
    (void)fprintf(stderr, "%s: %.0f%%", job, floor(100 * fraction));
    progress_is_shown = true;
}

void progress_hide(void) {
    if (progress_is_shown)
        (void)fputs("\r\033[K", stderr);
    progress_is_shown = false;
}

static void make_way_for_output(void) {
    if (progress_is_shown && isatty(STDOUT_FILENO))
        progress_hide();
}

static void note_output_error(void) {
    if (!output_errno && ferror(stdout))
        output_errno = errno;
}

void print(const char *format, ...) {
    make_way_for_output();
    va_list arguments;
    va_start(arguments, format);
    (void)vprintf(format, arguments);
    va_end(arguments);
    note_output_error();
}

void print_name(const char *name) {
    make_way_for_output();
    print_plain(stdout, name);
    note_output_error();
}

void print_bytes(const void *bytes, size_t size) {
    make_way_for_output();
    (void)fwrite(bytes, 1, size, stdout);
    note_output_error();
}

bool print_finish(void) {
    progress_hide();
    (void)fflush(stdout);
    note_output_error();
    // A reader such as head that has seen enough needs no message.
    if (output_errno && output_errno != EPIPE)
        complain("cannot write to standard output: %s", strerror(output_errno));
    return !output_errno;
}

double rounded(double value, int decimals) {
    double scale = pow(10, decimals);
    return fabs(value) < 1e15 ? round(value * scale) / scale + 0.0 : value;
}

json_t *to_json_name(const char *name) {
    char *valid = valid_utf8(name);
    json_t *value = json_string(valid);
    free(valid);
    return value;
}

json_t *to_json_number(double value) {
    value = rounded(value, 6);
    if (!isfinite(value))
        return json_null();
    return value == floor(value) && fabs(value) < 1e15 ? json_integer((json_int_t)value) : json_real(value);
}

json_t *to_json_vec2(hm_vec2 v) { return json_pack("[oo]", to_json_number(v.x), to_json_number(v.y)); }

void write_json_line(FILE *stream, json_t *value) {
    make_way_for_output();
    (void)json_dumpf(checked(value), stream, JSON_REAL_PRECISION(15));
    (void)fputc('\n', stream);
    note_output_error();
    json_decref(value);
}
