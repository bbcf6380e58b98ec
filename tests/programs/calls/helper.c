#include <stdio.h>
#include <stdlib.h>
#include <time.h>
FILE *ps;
/* corner square and type for the 2x2 block at x,y whose square a,b is free */
void put(int x, int y, int a, int b) {
    static const int type[2][2] = {{2, 4}, {1, 3}};
    fprintf(ps, "%d %d L%d\n", x + 1 - a, y + 1 - b, type[a][b]);
}
void fill(int x, int y, int n, int hx, int hy) {
    if (n == 1) return;
    int h = n / 2, a = hx >= x + h, b = hy >= y + h;
    put(x + h - 1, y + h - 1, a, b);
    fill(x, y, h, !a && !b ? hx : x + h - 1, !a && !b ? hy : y + h - 1);
    fill(x + h, y, h, a && !b ? hx : x + h, a && !b ? hy : y + h - 1);
    fill(x, y + h, h, !a && b ? hx : x + h - 1, !a && b ? hy : y + h);
    fill(x + h, y + h, h, a && b ? hx : x + h, a && b ? hy : y + h);
}
void tile(int x, int y, int n, int hx, int hy) { if (n == 1) return; int h = n / 2, a = hx >= x + h, b = hy >= y + h; put(x + h - 1, y + h - 1, a, b);
 for (int u = 0; u < 2; u++) for (int v = 0; v < 2; v++) (u == a && v == b ? tile : fill)(x + u * h, y + v * h, h, u == a && v == b ? hx : x + h - 1 + u, u == a && v == b ? hy : y + h - 1 + v); }
int main(void)
{
    int k, n, x, y;
    scanf("%d", &k); printf("hole: "); scanf("%d %d", &x, &y); n = 1 << k;
    FILE *in = fopen("preamble.ps", "r"); int c; ps = fopen("chess.ps", "w");
    while ((c = getc(in)) != EOF) putc(c, ps);
    fprintf(ps, "%d D\n", n);
    tile(0, 0, n, x, y);
    fprintf(ps, "%d %d H\nshowpage\n", x, y);
    fclose(ps);
    return 0;
}
