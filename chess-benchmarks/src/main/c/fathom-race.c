/*
 * The C side of the command "probe-race". Build it with Debian's libfathom-dev:
 *     gcc -O2 fathom-race.c -lfathom -o fathom-race
 * It probes a file of positions three times, and prints the nanoseconds and the sum of the results of the last pass.
 */
#include <inttypes.h>
#include <stdio.h>
#include <tbprobe.h>
#include <time.h>

enum { MOST_POSITIONS = 1 << 20, PASSES = 3 };

/* White, Black, then the kings, queens, rooks, bishops, knights and pawns, and 1 if White is to move. */
static uint64_t positions[MOST_POSITIONS][9];

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * INT64_C(1000000000) + time.tv_nsec;
}

int main(int count, char **arguments) {
    FILE *file = count == 3 ? fopen(arguments[2], "rb") : NULL;
    if (file == NULL || !tb_init(arguments[1])) {
        fputs("Usage: fathom-race FOLDER POSITIONS\n", stderr);
        return 2;
    }
    size_t size = fread(positions, sizeof positions[0], MOST_POSITIONS, file);
    int64_t start = 0, sum = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        start = now();
        sum = 0;
        for (size_t i = 0; i < size; i++) {
            uint64_t *p = positions[i];
            sum += tb_probe_wdl(p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], 0, 0, 0, p[8]);
        }
    }
    printf("%" PRId64 " %" PRId64 "\n", now() - start, sum);
    return 0;
}
