#define _POSIX_C_SOURCE 200809L
#include "python.h"

#include "harness.h"
#include "pygame.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char LAUNCHER[] =
    "for python in ${HITMASK_PYTHON:+\"$HITMASK_PYTHON\"} python3 /usr/bin/python3; do"
    " \"$python\" -c 'import pygame' </dev/null 2>/dev/null && exec \"$python\" \"$0\"; done";

static FILE *requests, *replies;

static bool read_reply(int64_t *answer) {
    char line[64];
    if (!replies || !fgets(line, sizeof line, replies))
        return false;
    *answer = strtoll(line, NULL, 10);
    return true;
}

static bool start(void) {
    int down[2], up[2];
    bench_require(pipe(down) == 0 && pipe(up) == 0, "making pipes");
    if (fork() == 0) {
        dup2(down[0], STDIN_FILENO), dup2(up[1], STDOUT_FILENO), close(down[1]), close(up[0]);
        setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1", 1);
        execl("/bin/sh", "sh", "-c", LAUNCHER, PEER_SCRIPT, (char *)NULL);
        _exit(1);
    }
    close(down[0]), close(up[1]);
    requests = fdopen(down[1], "w"), replies = fdopen(up[0], "r");
    int64_t greeting = 0;
    return requests && read_reply(&greeting);
}

bool python_load(const hm_image *image) {
    static bool has_tried, is_running;
    if (!has_tried)
        has_tried = true, is_running = bench_pygame() && start();
    if (is_running) {
        fprintf(requests, "load %d %d\n", image->width, image->height);
        fwrite(image->pixels, 4, (size_t)image->width * (size_t)image->height, requests);
    }
    return is_running;
}

int64_t python_call(const char *method, int repeats) {
    int64_t answer = 0;
    fprintf(requests, "%s %d\n", method, repeats);
    bench_require(fflush(requests) == 0 && read_reply(&answer), "calling pygame");
    return answer;
}
