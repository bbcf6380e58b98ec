import java.util.Arrays;

public class Main {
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
        int n = 1 << Integer.parseInt(args[0]);
        g = new int[n][n];
        g[Integer.parseInt(args[1])][Integer.parseInt(args[2])] = -1;
        long start = System.nanoTime();
        fill(0, 0, n);
        for (int[] row : g) System.out.println(Arrays.toString(row));
        System.out.println("Took " + (System.nanoTime() - start) / 1000 + " us");
    }
}
