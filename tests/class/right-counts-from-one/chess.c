#include <stdio.h>
FILE *out;
void solve(int x, int y, int n, int hx, int hy) {
    if (n < 2) return;
    int h = n / 2, mx = x + h, my = y + h;
    int right = hx >= mx, up = hy >= my;
    if (!right && !up) fprintf(out, "%d %d L2\n", mx, my);
    if (right && !up) fprintf(out, "%d %d L1\n", mx - 1, my);
    if (!right && up) fprintf(out, "%d %d L4\n", mx, my - 1);
    if (right && up) fprintf(out, "%d %d L3\n", mx - 1, my - 1);
    if (!right && !up) solve(x, y, h, hx, hy); else solve(x, y, h, mx - 1, my - 1);
    if (right && !up) solve(mx, y, h, hx, hy); else solve(mx, y, h, mx, my - 1);
    if (!right && up) solve(x, my, h, hx, hy); else solve(x, my, h, mx - 1, my);
    if (right && up) solve(mx, my, h, hx, hy); else solve(mx, my, h, mx, my);
}
int main() {
    int k, x, y, c;
    printf("k, and the hole from 1: ");
    scanf("%d %d %d", &k, &x, &y);
    if (x < 1 || y < 1 || x > 1 << k || y > 1 << k) { puts("not on the board"); return 1; }
    FILE *in = fopen("preamble.ps", "r");
    out = fopen("chess.ps", "w");
    while ((c = fgetc(in)) != EOF) fputc(c, out);
    fprintf(out, "%d D\n", 1 << k);
    solve(0, 0, 1 << k, x - 1, y - 1);
    fprintf(out, "%d %d H\nshowpage\n", x - 1, y - 1);
    return 0;
}
