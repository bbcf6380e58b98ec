#include <stdio.h>
FILE *out;
void tile(int n, int ox, int oy, int x, int y) {
    if (n == 1) return;
    int h = n / 2, cx = ox + h, cy = oy + h;
    if (x < cx && y < cy) fprintf(out, "%d %d L2\n", cx, cy);
    else if (x < cx) fprintf(out, "%d %d L4\n", cx, cy - 1);
    else if (y < cy) fprintf(out, "%d %d L1\n", cx - 1, cy);
    else fprintf(out, "%d %d L3\n", cx - 1, cy - 1);
    for (int a = 0; a < 2; a++)
        for (int b = 0; b < 2; b++) {
            int mine = (x >= cx) == a && (y >= cy) == b;
            tile(h, ox + a * h, oy + b * h, mine ? x : cx - 1 + a, mine ? y : cy - 1 + b);
        }
}
int main() {
    int k, x, y, c;
    printf("Enter k: "); scanf("%d", &k);
    printf("Row of the hole: "); scanf("%d", &x);
    printf("Column of the hole: "); scanf("%d", &y);
    FILE *in = fopen("preamble.ps", "r");
    out = fopen("chess.ps", "w");
    while ((c = getc(in)) != EOF) putc(c, out);
    fprintf(out, "%d D\n", 1 << k);
    tile(1 << k, 0, 0, x, y);
    fprintf(out, "%d %d H\nshowpage\n", x, y);
    printf("Done. See chess.ps\n");
    return 0;
}
