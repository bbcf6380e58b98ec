#include <stdio.h>
#include <stdlib.h>
#include <time.h>
FILE *ps;
int todo[9999][5];
void tile(int x, int y, int n, int hx, int hy) { int top = 1; todo[0][2] = n; todo[0][3] = hx; todo[0][4] = hy;
 while (top--) { x = todo[top][0]; y = todo[top][1]; n = todo[top][2]; hx = todo[top][3]; hy = todo[top][4]; if (n == 1) continue;
  int h = n / 2, a = hx >= x + h, b = hy >= y + h; fprintf(ps, "%d %d L%d\n", x + h - a, y + h - b, 2 - a + 2 * b);
  for (int q = 0; q < 4; q++) { int u = q & 1, v = q / 2, own = u == a && v == b, *t = todo[top++]; t[0] = x + u * h; t[1] = y + v * h; t[2] = h; t[3] = own ? hx : x + h - 1 + u; t[4] = own ? hy : y + h - 1 + v; } } }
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
