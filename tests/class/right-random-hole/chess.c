#include <stdio.h>
#include <stdlib.h>
#include <time.h>
FILE *f;
void solve(int x, int y, int n, int hx, int hy) {
    if (n < 2) return;
    int h = n / 2, mx = x + h, my = y + h;
    int right = hx >= mx, up = hy >= my;
    if (!right && !up) fprintf(f, "%d %d L2\n", mx, my);
    if (right && !up) fprintf(f, "%d %d L1\n", mx - 1, my);
    if (!right && up) fprintf(f, "%d %d L4\n", mx, my - 1);
    if (right && up) fprintf(f, "%d %d L3\n", mx - 1, my - 1);
    if (!right && !up) solve(x, y, h, hx, hy); else solve(x, y, h, mx - 1, my - 1);
    if (right && !up) solve(mx, y, h, hx, hy); else solve(mx, y, h, mx, my - 1);
    if (!right && up) solve(x, my, h, hx, hy); else solve(x, my, h, mx - 1, my);
    if (right && up) solve(mx, my, h, hx, hy); else solve(mx, my, h, mx, my);
}
int main(void) {
    int k;
    char line[256];
    srand(time(NULL));
    printf("k? ");
    scanf("%d", &k);
    int n = 1 << k, x = rand() % n, y = rand() % n;
    FILE *p = fopen("preamble.ps", "r");
    f = fopen("chess.ps", "w");
    while (fgets(line, sizeof line, p)) fputs(line, f);
    fprintf(f, "%d D\n%d %d H\n", n, x, y);
    solve(0, 0, n, x, y);
    fputs("showpage\n", f);
    return fclose(f);
}
