/* Asks for its input, and numbers the tiles as it lays them. With -DFIELD=2 they run together. */
#include <stdio.h>
#ifndef FIELD
#define FIELD 4
#endif
int board[32][32], tiles;

void cover(int top, int left, int size, int row, int column) {
    if (size == 1) return;
    int half = size / 2, tile = ++tiles;
    for (int down = 0; down < 2; down++)
        for (int right = 0; right < 2; right++) {
            int t = top + down * half, l = left + right * half;
            int r = top + half - 1 + down, c = left + half - 1 + right;
            if (row >= t && row < t + half && column >= l && column < l + half) r = row, c = column;
            else board[r][c] = tile;
            cover(t, l, half, r, c);
        }
}

int main(void) {
    int k, row, column;
    printf("Enter k (1-5): ");
    scanf("%d", &k);
    printf("Row and column of the missing square:");
    scanf("%d %d", &row, &column);
    cover(0, 0, 1 << k, row, column);
    for (int r = 0; r < 1 << k; r++, puts(""))
        for (int c = 0; c < 1 << k; c++) printf("%*d", FIELD, board[r][c]);
    printf("%d tiles", tiles);
}
