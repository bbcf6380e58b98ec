package chesstest;

/** Takes the place of java.util.Random, so that a program picks another hole in each case. */
public class SeededRandom extends java.util.Random {
    private static final String SEED = System.getenv("CHESS_SEED");
    private static final boolean KEEPS_ITS_OWN = SEED.equals("own");
    private static long made = 0;

    public SeededRandom() {
        if (!KEEPS_ITS_OWN) {
            // Seeds that lie close together would give nearly the same first number.
            super.setSeed(new java.util.SplittableRandom(Long.parseLong(SEED) + made++).nextLong());
        }
    }

    public SeededRandom(long own) {
        this();
        setSeed(own);
    }

    @Override
    public void setSeed(long own) {
        if (KEEPS_ITS_OWN) {
            super.setSeed(own);
        }
    }
}
