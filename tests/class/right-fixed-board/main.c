#include <stdio.h>
#define DIM 64
FILE *ps;
void solve(int x, int y, int n, int hx, int hy) {
    if (n < 2) return;
    int h = n / 2, mx = x + h, my = y + h;
    int right = hx >= mx, up = hy >= my;
    if (!right && !up) fprintf(ps, "%d %d L2\n", mx, my);
    if (right && !up) fprintf(ps, "%d %d L1\n", mx - 1, my);
    if (!right && up) fprintf(ps, "%d %d L4\n", mx, my - 1);
    if (right && up) fprintf(ps, "%d %d L3\n", mx - 1, my - 1);
    if (!right && !up) solve(x, y, h, hx, hy); else solve(x, y, h, mx - 1, my - 1);
    if (right && !up) solve(mx, y, h, hx, hy); else solve(mx, y, h, mx, my - 1);
    if (!right && up) solve(x, my, h, hx, hy); else solve(x, my, h, mx - 1, my);
    if (right && up) solve(mx, my, h, hx, hy); else solve(mx, my, h, mx, my);
}
int main() {
    FILE *pre = fopen("preamble.ps", "r");
    ps = fopen("chess.ps", "w");
    int ch;
    while ((ch = fgetc(pre)) != EOF) fputc(ch, ps);
    fprintf(ps, "%d D\n", DIM);
    solve(0, 0, DIM, 4, 6);
    fprintf(ps, "4 6 H\nshowpage\n");
    return 0;
}
