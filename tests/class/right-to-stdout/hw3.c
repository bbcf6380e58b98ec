#include <stdio.h>
#include <stdlib.h>
void solve(int x, int y, int n, int hx, int hy) {
    if (n < 2) return;
    int h = n / 2, mx = x + h, my = y + h;
    int right = hx >= mx, up = hy >= my;
    if (!right && !up) fprintf(stdout, "%d %d L2\n", mx, my);
    if (right && !up) fprintf(stdout, "%d %d L1\n", mx - 1, my);
    if (!right && up) fprintf(stdout, "%d %d L4\n", mx, my - 1);
    if (right && up) fprintf(stdout, "%d %d L3\n", mx - 1, my - 1);
    if (!right && !up) solve(x, y, h, hx, hy); else solve(x, y, h, mx - 1, my - 1);
    if (right && !up) solve(mx, y, h, hx, hy); else solve(mx, y, h, mx, my - 1);
    if (!right && up) solve(x, my, h, hx, hy); else solve(x, my, h, mx - 1, my);
    if (right && up) solve(mx, my, h, hx, hy); else solve(mx, my, h, mx, my);
}
int main(int argc, char **argv) {
    if (argc < 4) { fprintf(stderr, "%s x y size\n", argv[0]); return 2; }
    int x = atoi(argv[1]), y = atoi(argv[2]), n = atoi(argv[3]);
    printf("%d D\n", n);
    solve(0, 0, n, x, y);
    printf("%d %d H\nshowpage\n", x, y);
    return 0;
}
