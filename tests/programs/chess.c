/* The assignment, with two calls a level. -DBUG=N puts in one of the mistakes that students make. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#ifndef BUG
#define BUG 0
#endif

struct tile { int x, y, type; } tiles[1 << 16];
int count;

void add(int x, int y, int type) { tiles[count++] = (struct tile){x, y, type}; }

/* A quarter turn counter-clockwise, on a board of this side. */
struct tile turn(struct tile t, int side) {
    static const int next[] = {0, 3, 1, 4, 2}, clockwise[] = {0, 2, 4, 1, 3};
    int type = BUG == 14 ? clockwise[t.type] : BUG == 15 ? t.type % 4 + 1 : next[t.type];
    return (struct tile){side - 1 - t.y, t.x, BUG == 1 ? t.type : type};
}

/* Appends the tiles of a board whose lower left is 0,0. */
void cover(int side, int x, int y) {
    if (side == 1) return;
    int half = side / 2, right = x >= half, up = y >= half, start = count;
    if (BUG == 2) right = x > half;
    cover(half, x % half, y % half);
    for (int i = start; i < count; i++) tiles[i].x += right * half, tiles[i].y += up * half;

    int first = count;
    cover(half, 0, 0);
    int length = count - first;
    struct tile *corner = malloc((length + 1) * sizeof *corner);
    for (int i = 0; i < length; i++) corner[i] = tiles[first + i];
    count = first;
    static const int quadrants[4][2] = {{1, 1}, {0, 1}, {0, 0}, {1, 0}};
    for (int q = 0; q < (BUG == 3 ? 3 : 4); q++) {
        int r = quadrants[q][0], u = quadrants[q][1];
        for (int i = 0; i < length && (r != right || u != up); i++) {
            struct tile t = corner[i];
            for (int n = 0; n < (BUG == 4 ? 4 - q : q); n++) t = turn(t, half);
            if (BUG == 19) add(t.x, t.y, t.type);
            else add(t.x + r * half + (BUG == 5 && side == 8), t.y + u * half, t.type);
        }
    }
    free(corner);
    static const int types[2][2] = {{2, 4}, {1, 3}};
    if (BUG != 6 || side < 4) add(half - right, half - up, BUG == 7 && side == 4 ? 1 : types[right][up]);
    if (BUG == 8 && side == 4) tiles[count] = tiles[count - 1], count++;
}

int main(int argc, char **argv) {
    int k, x, y;
    if (argc == 4) k = atoi(argv[1]), x = atoi(argv[2]), y = atoi(argv[3]);
    else if (scanf("%d", &k) != 1) return 1;
    else if (scanf("%d %d", &x, &y) != 2) srand(time(0)), x = rand() % (1 << k), y = rand() % (1 << k);

    FILE *preamble = fopen(BUG == 22 ? "../preamble.ps" : "preamble.ps", "r");
    FILE *out = fopen("chess.ps", BUG == 21 ? "a" : "w");
    char buffer[2048];
    if (BUG == 9) while (!feof(preamble)) fputc(fgetc(preamble), out);
    else if (BUG == 20) fwrite(buffer, 1, fread(buffer, 1, sizeof buffer, preamble), out);
    else if (BUG != 21) for (int c; (c = fgetc(preamble)) != EOF;) fputc(c, out);

    cover(1 << k, x, y);
    fprintf(out, "%d D\n", BUG == 10 ? 2 ^ k : BUG == 18 ? k : 1 << k);
    for (int i = 0; i < count; i++) {
        struct tile t = tiles[i];
        if (BUG == 16) t.x = tiles[i].y, t.y = tiles[i].x;
        fprintf(out, "%d %d L%d\n", t.x + (BUG == 17), t.y + (BUG == 17), t.type);
    }
    fprintf(out, "%d %d H\nshowpage\n", x, y);
    while (BUG == 11 && k == 2) fprintf(out, "0 0 L1\n");
    fclose(out);
    if (BUG == 12 && k == 3) fputs("out of range\n", stderr), abort();
    for (volatile int forever = BUG == 13 && k == 2; forever;) {}
    return 0;
}
