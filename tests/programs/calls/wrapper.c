#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct { int i, j, t; } L;

/* 1: top-left corner, 2: top-right, 3: bottom-left, 4: bottom-right */
int flipx[5] = {0, 2, 1, 4, 3};
int flipy[5] = {0, 3, 4, 1, 2};

/* returns the number of tiles */
int cover(int,int,int,L*);
int corner_board(int k, L *o) { return cover(k, 0, 0, o); }
int cover(int k, int x, int y, L *out)
{
    int n = 1 << k, h = n / 2, c = 0, m, p, qx, qy, a, b;
    L *corner;
    if (k == 1) {
        out[0].i = 1 - x; out[0].j = 1 - y;
        if (x == 1 && y == 0) out[0].t = 1;
        if (x == 0 && y == 0) out[0].t = 2;
        if (x == 1 && y == 1) out[0].t = 3;
        if (x == 0 && y == 1) out[0].t = 4;
        return 1;
    }
    qx = x >= h; qy = y >= h;
    c = cover(k - 1, x - qx * h, y - qy * h, out);
    for (p = 0; p < c; p++) { out[p].i += qx * h; out[p].j += qy * h; }
    corner = malloc((h * h / 3 + 1) * sizeof(L));
    m = corner_board(k - 1, corner);
    for (a = 0; a < 2; a++) for (b = 0; b < 2; b++) {
        if (a == qx && b == qy) continue;
        for (p = 0; p < m; p++) {
            L l = corner[p];
            if (a) l.i += h; else { l.i = h - 1 - l.i; l.t = flipx[l.t]; }
            if (b) l.j += h; else { l.j = h - 1 - l.j; l.t = flipy[l.t]; }
            out[c++] = l;
        }
    }
    free(corner);
    cover(1, qx, qy, out + c);
    out[c].i += h - 1; out[c].j += h - 1;
    return c + 1;
}

int main()
{
    int k, x, y, n, c, p, ch;
    L *tiles;
    FILE *in, *fp;
    printf("Enter k: ");
    scanf("%d", &k);
    n = 1 << k;
    printf("Enter the square to remove (x y): ");
    scanf("%d %d", &x, &y);
    tiles = malloc((n * n / 3 + 1) * sizeof(L));
    c = cover(k, x, y, tiles);
    in = fopen("preamble.ps", "r");
    fp = fopen("chess.ps", "w");
    while ((ch = fgetc(in)) != EOF) fputc(ch, fp);
    fclose(in);
    fprintf(fp, "%d D\n", n);
    for (p = 0; p < c; p++) fprintf(fp, "%d %d L%d\n", tiles[p].i, tiles[p].j, tiles[p].t);
    fprintf(fp, "%d %d H\n", x, y);
    fprintf(fp, "showpage\n");
    fclose(fp);
    printf("Wrote %d tiles to chess.ps\n", c);
    return 0;
}
