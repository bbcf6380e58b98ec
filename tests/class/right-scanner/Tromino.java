import java.util.Scanner;

public class Tromino {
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
        for (int q = 0; q < 4; q++) fill(r + q / 2 * h, c + q % 2 * h, h);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("How big do you want your board?");
        int n = in.nextInt();
        System.out.println("x-coordinate of the hole?");
        int x = in.nextInt();
        System.out.println("y-coordinate of the hole?");
        int y = in.nextInt();
        g = new int[n][n];
        g[y][x] = -1;
        fill(0, 0, n);
        for (int[] row : g) {
            for (int v : row) System.out.print((v < 0 ? "X" : "" + v) + "\t");
            System.out.println();
        }
    }
}
