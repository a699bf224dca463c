#include "cli/commands.h"
#include "cli/report.h"

#include <signal.h>
#include <stdlib.h>

static void *allocate_json(size_t size) { return checked(malloc(size)); }

static void print_version(bool as_json) {
    if (as_json)
        write_json_line(stdout, json_pack("{ss ss}", "version", hm_version(), "simd", hm_simd_name()));
    else
        print("hitmask %s (%s)\n", hm_version(), hm_simd_name());
}

static bool obey(const options *given) {
    static bool (*const commands[])(const options *) = {[COMMAND_INSPECT] = command_inspect,
                                                        [COMMAND_HIT] = command_hit,
                                                        [COMMAND_RUN] = command_run,
                                                        [COMMAND_EXPORT] = command_export};
    if (given->wants_help)
        options_print_help(given->command);
    else if (given->wants_version)
        print_version(given->json);
    else
        return commands[given->command](given);
    return true;
}

int main(int argc, char **argv) {
    // The locale stays "C", so numbers are read and written alike everywhere.
    // A closed pipe or a file size limit becomes a failed write, so that other outputs are finished or tidied.
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    json_set_alloc_funcs(allocate_json, free);

    options given;
    int status = EXIT_USAGE;
    if (options_parse(&given, argc, argv)) {
        bool worked = obey(&given);
        status = print_finish() && worked ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    free(given.operands);
    return status;
}
