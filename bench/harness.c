#define _POSIX_C_SOURCE 200809L
#include "harness.h"

#include <hitmask/base.h>

#include <getopt.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DEFAULT_ROUNDS = 9, QUICK_DIVISOR = 50, USAGE_STATUS = 2 };

static struct {
    bool is_quick, has_table, has_disagreed;
    const char *suite, *art_folder;
    int rounds;
    char **words;
    int word_count;
    char notes[8192];
} run;

bool bench_is_quick(void) { return run.is_quick; }
int bench_count(int count) { return run.is_quick ? (count + QUICK_DIVISOR - 1) / QUICK_DIVISOR : count; }
const char *bench_art_folder(void) { return run.art_folder; }

bool bench_wants(const char *name) {
    for (int i = 0; i < run.word_count; i++)
        if (strstr(name, run.words[i]))
            return true;
    return run.word_count == 0;
}

void bench_fail(const char *what) {
    fprintf(stderr, "bench: failed: %s\n", what);
    exit(EXIT_FAILURE);
}

void *bench_allocate(int64_t count, int64_t size) {
    void *memory = calloc(count > 0 ? (size_t)count : 1, (size_t)size);
    bench_require(memory != NULL, "allocating memory");
    return memory;
}

void bench_note(const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    size_t used = strlen(run.notes);
    snprintf(run.notes + used, sizeof run.notes - used, "- %s\n", line);
}

static double now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

typedef struct side {
    bench_function *function;
    double best_ns;
    int64_t answer;
} side;

static void time_round(const bench_row *row, side *timed) {
    if (!timed->function)
        return;
    if (row->reset)
        row->reset(row->context);
    double start = now_ns();
    timed->answer = timed->function(row->context);
    double each = fmax(now_ns() - start, 1) / (row->operations > 0 ? row->operations : 1);
    if (timed->best_ns == 0 || each < timed->best_ns)
        timed->best_ns = each;
}

typedef struct cell {
    char text[48];
} cell;

static cell time_cell(double ns) {
    const char *unit = ns < 1e3 ? "ns" : ns < 1e6 ? "us" : "ms";
    double value = ns / (ns < 1e3 ? 1 : ns < 1e6 ? 1e3 : 1e6);
    cell made;
    snprintf(made.text, sizeof made.text, "%.*f %s", value < 10 ? 2 : value < 100 ? 1 : 0, value, unit);
    return made;
}

static const char ROW_FORMAT[] = "| %-44s | %9s | %-18s | %9s | %8s | %10s | %-23s |\n";

static void print_row(const bench_row *row, const side *ours, const side *peer) {
    if (!run.has_table) {
        printf("\n### %s (%s)\n\n", run.suite, hm_simd_name());
        printf(ROW_FORMAT, "Case", "hitmask", "Peer", "Its time", "Ratio", "Goal", "Answers");
        printf(ROW_FORMAT, "---", "---:", "---", "---:", "---:", "---:", "---");
        run.has_table = true;
    }
    cell peer_time = {""}, ratio = {""}, goal = {""}, answers;
    snprintf(answers.text, sizeof answers.text, "%lld", (long long)ours->answer);
    if (peer->function) {
        double times = peer->best_ns / ours->best_ns;
        peer_time = time_cell(peer->best_ns);
        snprintf(ratio.text, sizeof ratio.text, "%.*fx", times < 10 ? 2 : times < 100 ? 1 : 0, times);
        if (row->goal > 0)
            snprintf(goal.text, sizeof goal.text, "%s%gx", times < row->goal ? "short " : "", row->goal);
        snprintf(answers.text, sizeof answers.text, "%lld / %lld", (long long)ours->answer, (long long)peer->answer);
    }
    printf(ROW_FORMAT, row->name, time_cell(ours->best_ns).text, peer->function ? row->peer_name : "", peer_time.text,
           ratio.text, goal.text, answers.text);
    fflush(stdout);
}

bench_result bench_run(const bench_row *row) {
    if (!bench_wants(row->name))
        return (bench_result){0};
    side ours = {.function = row->ours}, peer = {.function = row->peer};
    int rounds = run.rounds ? run.rounds : run.is_quick ? 1 : row->rounds ? row->rounds : DEFAULT_ROUNDS;
    for (int round = 0; round < rounds; round++) {
        time_round(row, &ours);
        time_round(row, &peer);
    }
    print_row(row, &ours, &peer);
    double a = (double)ours.answer, b = (double)peer.answer;
    bool agree =
        ours.answer == peer.answer || (row->tolerance > 0 && fabs(a - b) <= row->tolerance * fmax(fabs(a), fabs(b)));
    if (peer.function && !agree) {
        fprintf(stderr, "bench: %s: the answers disagree\n", row->name);
        run.has_disagreed = true;
    }
    return (bench_result){ours.best_ns, peer.best_ns};
}

static int usage(FILE *stream, const char *program, int status) {
    fprintf(stream,
            "Usage: %s [OPTION]... [TEXT]...\n"
            "Times the rows whose names contain any TEXT, or all of them.\n\n"
            "  --art FOLDER  use the PNGs under FOLDER as sprites\n"
            "  --rounds N    take the best of N rounds\n"
            "  --quick       only show that everything runs\n",
            program);
    return status;
}

int main(int argc, char **argv) {
    static const struct option OPTIONS[] = {{"art", required_argument, NULL, 'a'},
                                            {"rounds", required_argument, NULL, 'r'},
                                            {"quick", no_argument, NULL, 'q'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    for (int option; (option = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1;) {
        char *end;
        long rounds;
        switch (option) {
        case 'a':
            run.art_folder = optarg;
            break;
        case 'r':
            rounds = strtol(optarg, &end, 10);
            if (*end || rounds < 1 || rounds > 1000000)
                return usage(stderr, argv[0], USAGE_STATUS);
            run.rounds = (int)rounds;
            break;
        case 'q':
            run.is_quick = true;
            break;
        case 'h':
            return usage(stdout, argv[0], EXIT_SUCCESS);
        default:
            return usage(stderr, argv[0], USAGE_STATUS);
        }
    }
    // The program is hitmask-bench-SUITE.
    const char *dash = strrchr(argv[0], '-');
    run.suite = dash ? dash + 1 : argv[0];
    run.words = argv + optind;
    run.word_count = argc - optind;
    bench_suite();
    if (run.has_table && run.notes[0])
        printf("\n%s", run.notes);
    return run.has_disagreed ? EXIT_FAILURE : EXIT_SUCCESS;
}
