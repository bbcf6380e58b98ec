#include <stdio.h>
int board[128][128], t = 1;
void cover(int tr, int tc, int dr, int dc, int size) {
    if (size == 1) return;
    int s = size / 2;
    t++;
    if (dr < tr + s && dc < tc + s) cover(tr, tc, dr, dc, s);
    else { board[tr + s - 1][tc + s - 1] = t; cover(tr, tc, tr + s - 1, tc + s - 1, s); }
    if (dr < tr + s && dc >= tc + s) cover(tr, tc + s, dr, dc, s);
    else { board[tr + s - 1][tc + s] = t; cover(tr, tc + s, tr + s - 1, tc + s, s); }
    if (dr >= tr + s && dc < tc + s) cover(tr + s, tc, dr, dc, s);
    else { board[tr + s][tc + s - 1] = t; cover(tr + s, tc, tr + s, tc + s - 1, s); }
    if (dr >= tr + s && dc >= tc + s) cover(tr + s, tc + s, dr, dc, s);
    else { board[tr + s][tc + s] = t; cover(tr + s, tc + s, tr + s, tc + s, s); }
}
int main() {
    int k, r, c;
    printf("k: "); scanf("%d", &k);
    printf("row and column, from 1: "); scanf("%d %d", &r, &c);
    cover(0, 0, r - 1, c - 1, 1 << k);
    for (int i = 0; i < 1 << k; i++) {
        printf("\n");
        for (int j = 0; j < 1 << k; j++) printf("%4d ", board[i][j]);
    }
    return 0;
}
