package chesstest;

/** Takes the place of java.util.Random, so that a program picks another hole in each case. */
public class SeededRandom extends java.util.Random {
    private static long made = 0;

    public SeededRandom() {
        // Seeds that lie close together would give nearly the same first number.
        super.setSeed(new java.util.SplittableRandom(Long.parseLong(System.getenv("CHESS_SEED")) + made++).nextLong());
    }

    public SeededRandom(long ignored) {
        this();
    }

    @Override
    public void setSeed(long ignored) {}
}
