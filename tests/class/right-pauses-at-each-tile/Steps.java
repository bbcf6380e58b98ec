import java.util.Scanner;

public class Steps {
    static Scanner keyboard = new Scanner(System.in);
    static int[][] board;
    static int tiles;

    static void print() {
        System.out.println();
        for (int[] row : board) {
            for (int v : row) System.out.printf("%4d", v);
            System.out.println();
        }
    }

    static void cover(int top, int left, int n, int hr, int hc) {
        if (n == 1) return;
        print();
        System.out.println("Press Enter for the next tile");
        keyboard.nextLine();
        int h = n / 2, tile = ++tiles;
        int[] rows = new int[4], cols = new int[4];
        for (int q = 0; q < 4; q++) {
            boolean hasHole = (hr - top) / h == q / 2 && (hc - left) / h == q % 2;
            rows[q] = hasHole ? hr : top + h - 1 + q / 2;
            cols[q] = hasHole ? hc : left + h - 1 + q % 2;
            if (!hasHole) board[rows[q]][cols[q]] = tile;
        }
        for (int q = 0; q < 4; q++) cover(top + q / 2 * h, left + q % 2 * h, h, rows[q], cols[q]);
    }

    public static void main(String[] args) {
        System.out.println("Enter k, then the row and the column of the hole:");
        int n = 1 << keyboard.nextInt();
        int r = keyboard.nextInt(), c = keyboard.nextInt();
        keyboard.nextLine();
        board = new int[n][n];
        board[r][c] = -1;
        cover(0, 0, n, r, c);
        print();
    }
}
