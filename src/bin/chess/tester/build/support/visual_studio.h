/* Visual Studio tells students to use these names in place of the standard ones. */
#include <stdio.h>

typedef int errno_t;

#define scanf_s scanf
#define printf_s printf
#define fprintf_s fprintf
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
