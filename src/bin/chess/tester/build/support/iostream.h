/* Turbo C++ has this header, <fstream.h> and <iomanip.h>, and no namespaces. Only these names are
   brought in, since a program for it may have a `count` or a `left` of its own. */
#include <fstream>
#include <iomanip>
#include <iostream>

using std::cerr;
using std::cin;
using std::cout;
using std::endl;
using std::fstream;
using std::ifstream;
using std::ios;
using std::ofstream;
using std::setfill;
using std::setprecision;
using std::setw;
