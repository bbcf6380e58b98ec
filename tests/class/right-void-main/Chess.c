#include <stdio.h>
#include <stdlib.h>
#include <math.h>
FILE *fp;
void solve(int x, int y, int n, int hx, int hy) {
    if (n < 2) return;
    int h = n / 2, mx = x + h, my = y + h;
    int right = hx >= mx, up = hy >= my;
    if (!right && !up) fprintf(fp, "%d %d L2\n", mx, my);
    if (right && !up) fprintf(fp, "%d %d L1\n", mx - 1, my);
    if (!right && up) fprintf(fp, "%d %d L4\n", mx, my - 1);
    if (right && up) fprintf(fp, "%d %d L3\n", mx - 1, my - 1);
    if (!right && !up) solve(x, y, h, hx, hy); else solve(x, y, h, mx - 1, my - 1);
    if (right && !up) solve(mx, y, h, hx, hy); else solve(mx, y, h, mx, my - 1);
    if (!right && up) solve(x, my, h, hx, hy); else solve(x, my, h, mx - 1, my);
    if (right && up) solve(mx, my, h, hx, hy); else solve(mx, my, h, mx, my);
}
void main(int argc, char *argv[]) {
    if (argc != 4) { printf("usage: chess k row col\n"); exit(1); }
    int dim = pow(2, atoi(argv[1])), r = atoi(argv[2]), c = atoi(argv[3]);
    system("cp preamble.ps chess.ps");
    fp = fopen("chess.ps", "a");
    fprintf(fp, "%d D\n", dim);
    solve(0, 0, dim, r, c);
    fprintf(fp, "%d %d H\n", r, c);
    fprintf(fp, "showpage\n");
}
