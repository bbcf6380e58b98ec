#include <stdio.h>
#include <stdlib.h>
#include <time.h>
FILE *ps;
typedef struct node { int i, j, t; struct node *next; } node;
node *cons(int i, int j, int t, node *rest) { node *p = malloc(sizeof(node)); p->i = i; p->j = j; p->t = t; p->next = rest; return p; }
int power(int e) { return e ? 2 * power(e - 1) : 1; }
node *cover(int k, int x, int y) {
    if (k == 1) return cons(1 - x, 1 - y, x ? 1 + 2 * y : 2 + 2 * y, NULL);
    int h = power(k - 1), a = x / h, b = y / h;
    node *all = cover(k - 1, x % h, y % h), *p;
    for (p = all; p; p = p->next) { p->i += a * h; p->j += b * h; }
    node *c = cover(k - 1, 0, 0);
    for (int u = 0; u < 2; u++) for (int v = 0; v < 2; v++) if (u != a || v != b)
        for (p = c; p; p = p->next)
            all = cons(u ? h + p->i : h - 1 - p->i, v ? h + p->j : h - 1 - p->j, ((p->t - 1) ^ !u ^ 2 * !v) + 1, all);
    return cons(h - a, h - b, a ? 1 + 2 * b : 2 + 2 * b, all);
}
void tile(int x, int y, int n, int hx, int hy) {
    int k = 1;
    while (power(k) < n) k++;
    for (node *p = cover(k, hx, hy); p; p = p->next) fprintf(ps, "%d %d L%d\n", p->i, p->j, p->t);
}
int main(void)
{
    int k, n, x, y;
    scanf("%d", &k); printf("hole: "); scanf("%d %d", &x, &y); n = 1 << k;
    system("cp preamble.ps chess.ps"); ps = fopen("chess.ps", "a");
    fprintf(ps, "%d D\n", n);
    tile(0, 0, n, x, y);
    fprintf(ps, "%d %d H\nshowpage\n", x, y);
    fclose(ps);
    return 0;
}
