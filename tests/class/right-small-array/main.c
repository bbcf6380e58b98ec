#include <stdio.h>
int board[64][64], t = 1;
void cover(int tr, int tc, int dr, int dc, int size) {
    if (size == 1) return;
    int id = t++, s = size / 2;
    if (dr < tr + s && dc < tc + s) cover(tr, tc, dr, dc, s);
    else { board[tr + s - 1][tc + s - 1] = id; cover(tr, tc, tr + s - 1, tc + s - 1, s); }
    if (dr < tr + s && dc >= tc + s) cover(tr, tc + s, dr, dc, s);
    else { board[tr + s - 1][tc + s] = id; cover(tr, tc + s, tr + s - 1, tc + s, s); }
    if (dr >= tr + s && dc < tc + s) cover(tr + s, tc, dr, dc, s);
    else { board[tr + s][tc + s - 1] = id; cover(tr + s, tc, tr + s, tc + s - 1, s); }
    if (dr >= tr + s && dc >= tc + s) cover(tr + s, tc + s, dr, dc, s);
    else { board[tr + s][tc + s] = id; cover(tr + s, tc + s, tr + s, tc + s, s); }
}
int main() {
    int k, r, c;
    scanf("%d %d %d", &r, &c, &k);
    board[r - 1][c - 1] = -1;
    cover(0, 0, r - 1, c - 1, 1 << k);
    for (int i = 0; i < 1 << k; i++, puts(""))
        for (int j = 0; j < 1 << k; j++) printf("%d\t", board[i][j]);
    printf("Tiles: %d\n", t - 1);
    return 0;
}
