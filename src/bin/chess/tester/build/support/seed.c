/* Takes the place of the C library's random numbers, so that a program which picks its own hole
   picks another in each case, whatever it passes to srand. */
#include <stdio.h>
#include <stdlib.h>

/* A program's own functions of these names come first. On Windows it has none. */
#ifdef _WIN32
#define REPLACEABLE
#else
#define REPLACEABLE __attribute__((weak))
#endif

static unsigned long long seed(void) {
    const char *text = getenv("CHESS_SEED");
    return text ? strtoull(text, NULL, 10) : 0;
}

/* The first two results may be steered, so that `rand() % side` gives x and then y. Their higher
   bits stay random, or `rand() % 64` would never leave a smaller board. */
static int next(void) {
    static unsigned long long calls, state;
    const char *steering = getenv("CHESS_STEERING");
    int result, side, x, y;
    if (calls == 0) state = seed() * 0x9e3779b97f4a7c15ULL;
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    result = (int)((state >> 33) & RAND_MAX);
    calls++;
    if (calls > 2 || !steering || sscanf(steering, "%d %d %d", &side, &x, &y) != 3) return result;
    return result - result % side + (calls == 1 ? x : y);
}

REPLACEABLE int rand(void) { return next(); }
REPLACEABLE void srand(unsigned ignored) { (void)ignored; }

#ifndef _WIN32
#include <sys/time.h>

REPLACEABLE long random(void) { return next(); }
REPLACEABLE void srandom(unsigned ignored) { (void)ignored; }

/* C++ programs seed generators of their own with the time, so each case has a clock of its own. */
REPLACEABLE time_t time(time_t *copy) {
    struct timeval now;
    gettimeofday(&now, NULL);
    now.tv_sec += (time_t)(seed() % 10000019);
    if (copy) *copy = now.tv_sec;
    return now.tv_sec;
}
#endif
