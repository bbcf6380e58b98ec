import java.util.Scanner;

public class Tiling {
    static int[][] g;
    static int next = 1;

    static boolean isEmpty(int r, int c, int n) {
        for (int i = r; i < r + n; i++)
            for (int j = c; j < c + n; j++)
                if (g[i][j] != 0) return false;
        return true;
    }

    static void fill(int r, int c, int n) {
        if (n == 1) return;
        int h = n / 2;
        for (int q = 0; q < 4; q++)
            if (isEmpty(r + q / 2 * h, c + q % 2 * h, h)) g[r + h - 1 + q / 2][c + h - 1 + q % 2] = next;
        next++;
        for (int q = 0; q < 3; q++) fill(r + q / 2 * h, c + q % 2 * h, h);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        g = new int[n][n];
        g[in.nextInt()][in.nextInt()] = -1;
        fill(0, 0, n);
        for (int[] row : g) {
            for (int v : row) System.out.printf("%5d", v);
            System.out.println();
        }
    }
}
