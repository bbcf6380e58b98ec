/* Many programs include <windows.h>, and use nothing of it but these headers. */
#include <stdlib.h>
#include <string.h>
