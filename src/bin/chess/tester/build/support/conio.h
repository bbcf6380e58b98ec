/* The functions of <conio.h> that courses use, for compilers that lack it. None waits for a key. */
#ifndef CHESS_CONIO_H
#define CHESS_CONIO_H

#define getch() ((int)'\r')
#define getche() getch()
#define _getch() getch()
#define clrscr() ((void)0)

#endif
