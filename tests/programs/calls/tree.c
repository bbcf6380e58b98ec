#include <stdio.h>
#include <stdlib.h>
#include <time.h>
FILE *ps;
typedef struct q { struct q *c[4]; int a, b; } q;
q *build(int k, int x, int y) { if (!k) return NULL; q *t = malloc(sizeof *t); int h = 1 << (k - 1); t->a = x / h; t->b = y / h;
  q *corner = build(k - 1, 0, 0); for (int i = 0; i < 4; i++) t->c[i] = corner; t->c[t->a + 2 * t->b] = build(k - 1, x % h, y % h); return t; }
void show(q *t, int x, int y, int n, int fx, int fy) { if (!t) return; int h = n / 2, a = t->a ^ fx, b = t->b ^ fy;
  fprintf(ps, "%d %d L%d\n", x + h - a, y + h - b, 2 - a + 2 * b);
  for (int u = 0; u < 2; u++) for (int v = 0; v < 2; v++) { int own = u == a && v == b;
    show(t->c[(u ^ fx) + 2 * (v ^ fy)], x + u * h, y + v * h, h, own ? fx : !u, own ? fy : !v); } }
void tile(int x, int y, int n, int hx, int hy) { int k = 0; while ((1 << k) < n) k++; show(build(k, hx, hy), 0, 0, n, 0, 0); }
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
