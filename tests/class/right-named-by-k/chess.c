#include <stdio.h>
#include <stdlib.h>
FILE *o;
void solve(int x, int y, int n, int hx, int hy) {
    if (n < 2) return;
    int h = n / 2, mx = x + h, my = y + h;
    int right = hx >= mx, up = hy >= my;
    if (!right && !up) fprintf(o, "%d %d L2\n", mx, my);
    if (right && !up) fprintf(o, "%d %d L1\n", mx - 1, my);
    if (!right && up) fprintf(o, "%d %d L4\n", mx, my - 1);
    if (right && up) fprintf(o, "%d %d L3\n", mx - 1, my - 1);
    if (!right && !up) solve(x, y, h, hx, hy); else solve(x, y, h, mx - 1, my - 1);
    if (right && !up) solve(mx, y, h, hx, hy); else solve(mx, y, h, mx, my - 1);
    if (!right && up) solve(x, my, h, hx, hy); else solve(x, my, h, mx - 1, my);
    if (right && up) solve(mx, my, h, hx, hy); else solve(mx, my, h, mx, my);
}
int main(int argc, char **argv) {
    char name[32], buf[512];
    size_t got;
    int k = atoi(argv[1]), n = 1 << k, x = rand() % n, y = rand() % n;
    sprintf(name, "chess%d.ps", k);
    FILE *p = fopen("preamble.ps", "rb");
    o = fopen(name, "wb");
    while ((got = fread(buf, 1, sizeof buf, p))) fwrite(buf, 1, got, o);
    fprintf(o, "%d D\n", n);
    solve(0, 0, n, x, y);
    fprintf(o, "%d %d H\nshowpage\n", x, y);
    printf("wrote %s\n", name);
}
