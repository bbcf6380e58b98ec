/* Wine has no compiler, so this stands in for one. It copies the program that the macro BUILT
   names to the file after -o. */

#include <string.h>
#include <windows.h>

int main(int argc, char **argv) {
    for (int i = 1; i + 1 < argc; i++) {
        if (strcmp(argv[i], "-o") == 0) {
            return !CopyFileA(BUILT, argv[i + 1], FALSE);
        }
    }
    return 1;
}
