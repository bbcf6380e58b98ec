/* The C library's tmpfile always uses /tmp, where a confined program may not write. */
#ifdef __linux__
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) FILE *tmpfile(void) {
    char path[4096];
    int file;
    snprintf(path, sizeof path, "%s/tmpfile-XXXXXX", getenv("TMPDIR"));
    file = mkstemp(path);
    if (file < 0) return NULL;
    unlink(path);
    return fdopen(file, "w+b");
}
#endif
