/* Counts a program's recursive calls, for a build with -finstrument-functions.
   examine/calls.rs has the rule and the lines that are written. calls.py does the same for Python. */
#include <stdio.h>
#include <stdlib.h>

#define MOST_FUNCTIONS 4096
#define MOST_CALLS 65536

struct function {
    void *address;
    /* Its innermost call on the stack, or 0. */
    int innermost;
    int most_calls, deepest, is_indirect;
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
};

static struct function functions[MOST_FUNCTIONS];
/* The first place is no call, so that 0 can mean none. */
static struct call stack[MOST_CALLS];
static int top, used;
static const char *notes;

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
    if (!notes) return;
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

void __cyg_profile_func_exit(void *address, void *caller) {
    (void)caller;
    /* After an exception or a longjmp, some calls have left without a word. */
    while (notes && top > 0) {
        struct call *call = &stack[top--];
        call->function->innermost = call->outer;
        if (call->function->address == address) return;
    }
}

static void write_the_notes(void) {
    FILE *file = notes ? fopen(notes, "w") : NULL;
    struct function *function;
    if (!file) return;
    for (function = functions; function < functions + MOST_FUNCTIONS; function++) {
        /* The system may load the program anywhere, but its functions keep their distances. */
        long distance = (long)((char *)function->address - (char *)__cyg_profile_func_enter);
        if (function->deepest < 2) continue;
        fprintf(file, "recursion\t%d\t%d\t%d\t%ld\n", function->most_calls, function->deepest,
                function->is_indirect, distance);
    }
    fputs("counted\n", file);
    fclose(file);
}

__attribute__((constructor)) static void start(void) {
    notes = getenv("CHESS_CALLS");
    atexit(write_the_notes);
}
