#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define MAX 1365
FILE *ps;
struct ell { int x, y, t; } L[MAX];
int used;
static const int next[] = {0, 3, 1, 4, 2};   /* type after a quarter turn to the left */
void solve(int k, int hx, int hy) {
    int h, a, b, from, to, i, r, q;
    if (k == 0) return;
    h = 1 << (k - 1); a = hx / h; b = hy / h;
    from = used;
    solve(k - 1, hx % h, hy % h);
    for (i = from; i < used; i++) { L[i].x += a * h; L[i].y += b * h; }
    from = used;
    solve(k - 1, h - 1, h - 1);
    to = used;
    q = b ? 3 - a : a;
    for (r = 1; r <= 3; r++) {
        int turns = r == 1 ? (q + 1) % 4 : 1, base = r == 1 ? from : used - (to - from);
        for (i = 0; i < to - from; i++) {
            struct ell e = L[base + i];
            for (int s = 0; s < turns; s++) { int t = e.x; e.x = 2 * h - 1 - e.y; e.y = t; e.t = next[e.t]; }
            if (r == 1) L[base + i] = e; else L[used + i] = e;
        }
        if (r > 1) used += to - from;
    }
    L[used].x = h - a; L[used].y = h - b; L[used].t = a ? (b ? 3 : 1) : (b ? 4 : 2);
    used++;
}
void tile(int x, int y, int n, int hx, int hy) {
    int k = 0;
    while ((1 << k) < n) k++;
    solve(k, hx, hy);
    for (int i = 0; i < used; i++) fprintf(ps, "%d %d L%d\n", L[i].x, L[i].y, L[i].t);
}
int main(void)
{
    int k, n, x, y;
    k = 6; n = 1 << k; srand(time(NULL)); x = rand() % n; y = rand() % n;
    char line[512]; FILE *in = fopen("preamble.ps", "r");
    if (!in) { perror("preamble.ps"); return 1; }
    ps = fopen("chess.ps", "w");
    while (fgets(line, sizeof line, in)) fputs(line, ps);
    fprintf(ps, "%d D\n", n);
    tile(0, 0, n, x, y);
    fprintf(ps, "%d %d H\nshowpage\n", x, y);
    fclose(ps);
    return 0;
}
