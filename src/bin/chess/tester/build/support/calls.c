/* Counts a program's recursive calls, for a build with -finstrument-functions and
   -fsanitize-coverage=trace-pc.
   examine/calls.rs has the rule and the lines that are written. calls.py does the same for Python. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MOST_FUNCTIONS 4096
#define MOST_CALLS 65536

struct function {
    void *address;
    /* Its innermost call on the stack, or 0. */
    int innermost;
    int most_calls, deepest, is_indirect;
    long most_steps;
};

struct call {
    struct function *function;
    /* The nearest call of the same function further out, or 0. */
    int outer;
    /* The greatest `outer` of this call and all further out. */
    int last_repeat;
    /* Whether no other function is repeated between `outer` and this call. */
    int is_next_level;
    int depth, has_recursed, calls;
    long steps_before;
};

static struct function functions[MOST_FUNCTIONS];
/* The first place is no call, so that 0 can mean none. */
static struct call stack[MOST_CALLS];
static int top, used;
static const char *notes;
/* The basic blocks that have run. */
static long steps;
static long first_process;
static __thread int is_the_first_thread;

void __sanitizer_cov_trace_pc(void) { steps++; }

/* Another thread or process may do the tiling, so nothing is counted once the program has one. */
static int is_counting(void) {
    if (notes && (!is_the_first_thread || (long)getpid() != first_process)) {
        FILE *file = fopen(notes, "a");
        notes = NULL;
        if (!file) return 0;
        fputs("hidden\n", file);
        fclose(file);
    }
    return notes != NULL;
}

static struct function *function_at(void *address) {
    size_t place = (size_t)address / 16 % MOST_FUNCTIONS;
    while (functions[place].address && functions[place].address != address)
        place = (place + 1) % MOST_FUNCTIONS;
    if (!functions[place].address) used++;
    functions[place].address = address;
    return &functions[place];
}

/* A call counts for the one around it as soon as it recurses itself. */
static void note_recursion(struct call *call) {
    if (!call->has_recursed && call->is_next_level) {
        int calls = ++stack[call->outer].calls;
        if (calls > call->function->most_calls) call->function->most_calls = calls;
    }
    call->has_recursed = 1;
}

void __cyg_profile_func_enter(void *address, void *caller) {
    struct call call = {0};
    (void)caller;
    if (top + 1 == MOST_CALLS || used + 1 == MOST_FUNCTIONS) notes = NULL;
    if (!is_counting()) return;
    call.steps_before = steps;
    call.function = function_at(address);
    call.outer = call.function->innermost;
    call.last_repeat = call.outer > stack[top].last_repeat ? call.outer : stack[top].last_repeat;
    call.is_next_level = call.outer && stack[top].last_repeat < call.outer;
    call.depth = stack[call.outer].depth + 1;
    if (call.depth > call.function->deepest) call.function->deepest = call.depth;
    if (call.outer) note_recursion(&stack[call.outer]);
    if (call.outer && call.outer != top) call.function->is_indirect = 1;
    stack[++top] = call;
    call.function->innermost = top;
}

/* Ends the innermost call, and returns the address of its function. */
static void *leave(void) {
    struct call *call = &stack[top--];
    long own_steps = steps - call->steps_before;
    if (own_steps > call->function->most_steps) call->function->most_steps = own_steps;
    call->function->innermost = call->outer;
    return call->function->address;
}

void __cyg_profile_func_exit(void *address, void *caller) {
    (void)caller;
    /* After an exception or a longjmp, some calls have left without a word. */
    while (notes && top > 0)
        if (leave() == address) return;
}

static void write_the_notes(void) {
    FILE *file = is_counting() ? fopen(notes, "a") : NULL;
    struct function *function;
    if (!file) return;
    while (top > 0) leave();
    for (function = functions; function < functions + MOST_FUNCTIONS; function++) {
        /* The system may load the program anywhere, but its functions keep their distances. */
        long distance = (long)((char *)function->address - (char *)__cyg_profile_func_enter);
        if (function->deepest < 2) continue;
        fprintf(file, "recursion\t%d\t%d\t%d\t%ld\t%ld\n", function->most_calls, function->deepest,
                function->is_indirect, function->most_steps, distance);
    }
    fputs("counted\n", file);
    fclose(file);
}

__attribute__((constructor)) static void start(void) {
    first_process = (long)getpid();
    is_the_first_thread = 1;
    notes = getenv("CHESS_CALLS");
    atexit(write_the_notes);
}
