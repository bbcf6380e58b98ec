import java.io.*;
import java.nio.file.*;

public class Chess {
    static PrintWriter ps;

    static void go(int n, int x0, int y0, int x, int y) {
        if (n < 2) return;
        int h = n / 2, qx = (x - x0) / h, qy = (y - y0) / h;
        ps.println((x0 + h - qx) + " " + (y0 + h - qy) + " L" + "2143".charAt(2 * qy + qx));
        for (int q = 0; q < 4; q++) {
            int a = q % 2, b = q / 2;
            if (a == qx && b == qy) go(h, x0 + a * h, y0 + b * h, x, y);
            else go(h, x0 + a * h, y0 + b * h, x0 + h - 1 + a, y0 + h - 1 + b);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int k = Integer.parseInt(in.readLine());
        int x = Integer.parseInt(in.readLine());
        int y = Integer.parseInt(in.readLine());
        Files.copy(Path.of("preamble.ps"), Path.of("chess.ps"));
        ps = new PrintWriter(new FileWriter("chess.ps", true));
        ps.println((1 << k) + " D");
        go(1 << k, 0, 0, x, y);
        ps.println(x + " " + y + " H");
        ps.println("showpage");
        ps.close();
    }
}
