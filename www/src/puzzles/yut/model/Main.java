// Dice yut: give each roll to each piece in turn, and undo the move afterwards.
import java.util.Scanner;

public class Main {
    // Some scores appear twice, so squares go by number: 0 is the start and 1 to 20 the outer track.
    // 21 to 23 lead in from 10, 24 and 25 from 20, 26 to 28 from 30, and 29 to 31 are the shared 25, 30, 35.
    static final int FINISH = 32;
    static final int[] SCORE = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                                34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
    static final int[] RED = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                              18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};

    static int[] rolls = new int[10];
    static int[] pieces = new int[4];

    static int landing(int square, int roll) {
        // Only the first hop of a move can take a blue arrow.
        square = square == 5 ? 21 : square == 10 ? 24 : square == 15 ? 26 : RED[square];
        while (--roll > 0) square = RED[square];
        return square;
    }

    static boolean isTaken(int square) {
        for (int other : pieces)
            if (other == square) return true;
        return false;
    }

    // The most that the rolls from `turn` on can earn.
    static int best(int turn) {
        if (turn == 10) return 0;
        int most = 0;
        for (int piece = 0; piece < 4; piece++) {
            int from = pieces[piece];
            if (from == FINISH) continue;
            int to = landing(from, rolls[turn]);
            // Only the finish holds more than one piece.
            if (to != FINISH && isTaken(to)) continue;
            pieces[piece] = to;
            most = Math.max(most, SCORE[to] + best(turn + 1));
            pieces[piece] = from;
        }
        return most;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int turn = 0; turn < 10; turn++) rolls[turn] = in.nextInt();
        System.out.println(best(0));
    }
}
