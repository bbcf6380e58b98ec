/* Turbo C++ has this header, and no namespaces. Only these names are brought in, since a program
   for it may have a `count` or a `left` of its own. */
#include <iostream>

using std::cerr;
using std::cin;
using std::cout;
using std::endl;
