/* Visual Studio tells students to use these names in place of the standard ones. */
#include <stdio.h>
#include <string.h>

typedef int errno_t;

#define scanf_s scanf
#define printf_s printf
#define fprintf_s fprintf
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#define fscanf_s fscanf
#define sscanf_s sscanf

#ifdef __cplusplus
/* In C++, the size of an array may be left out. */
template <class... Values> int sprintf_s(char *to, size_t room, const char *format, Values... values) {
    return snprintf(to, room, format, values...);
}
template <size_t room, class... Values> int sprintf_s(char (&to)[room], const char *format, Values... values) {
    return snprintf(to, room, format, values...);
}
inline errno_t strcpy_s(char *to, const char *from) { return !strcpy(to, from); }
inline errno_t strcat_s(char *to, const char *from) { return !strcat(to, from); }
inline errno_t strcpy_s(char *to, size_t, const char *from) { return !strcpy(to, from); }
inline errno_t strcat_s(char *to, size_t, const char *from) { return !strcat(to, from); }
#else
#define sprintf_s snprintf
#define strcpy_s(to, room, from) (!strcpy(to, from))
#define strcat_s(to, room, from) (!strcat(to, from))
#endif
