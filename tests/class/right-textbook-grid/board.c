#include <stdio.h>
int board[128][128], t = 1;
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
    int size, r, c;
    printf("请输入棋盘大小: ");
    scanf("%d", &size);
    printf("请输入特殊方格的行号和列号: ");
    scanf("%d%d", &r, &c);
    cover(0, 0, r, c, size);
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++) printf("%5d", board[i][j]);
        printf("\n");
    }
    return 0;
}
