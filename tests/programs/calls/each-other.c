#include <stdio.h>
#include <stdlib.h>
#include <time.h>
FILE *ps;
void tile(int,int,int,int,int);
void quadrant(int x,int y,int n,int a,int b){tile(x,y,n,a,b);}
void tile(int x, int y, int n, int hx, int hy)
{
    int q, h = n >> 1;
    if (n < 2) return;
    for (q = 0; q < 4; q++) {
        int ox = x + (q & 1) * h, oy = y + (q >> 1) * h;
        int cx = x + h - 1 + (q & 1), cy = y + h - 1 + (q >> 1);
        if (hx >= ox && hx < ox + h && hy >= oy && hy < oy + h) {
            fprintf(ps, "%d %d L%c\n", x + h - (q & 1), y + h - (q >> 1), "2143"[q]);
            cx = hx; cy = hy;
        }
        quadrant(ox, oy, h, cx, cy);
    }
}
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
