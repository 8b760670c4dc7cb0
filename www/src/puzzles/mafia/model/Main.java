// Mafia: try every victim each night, and undo each death afterwards. A day leaves no choice.
import java.util.Scanner;

public class Main {
    static int n, eunjin;
    static int[] guilt = new int[16];
    static int[][] R = new int[16][16];
    static boolean[] dead = new boolean[16];

    // The most nights that Eunjin can still see, with `alive` players left.
    static int best(int alive) {
        if (dead[eunjin] || alive == 1) return 0;

        if (alive % 2 == 1) {
            // Day. Only a higher guilt displaces the accused, so a tie goes to the lowest number.
            int accused = -1;
            for (int i = 0; i < n; i++)
                if (!dead[i] && (accused < 0 || guilt[i] > guilt[accused])) accused = i;
            dead[accused] = true;
            int nights = best(alive - 1);
            dead[accused] = false;
            return nights;
        }

        // Night. Nothing beats lasting to the end, so the search stops there.
        int most = 0;
        for (int victim = 0; victim < n && most < alive / 2; victim++) {
            if (dead[victim] || victim == eunjin) continue;
            dead[victim] = true;
            for (int i = 0; i < n; i++) guilt[i] += R[victim][i];
            most = Math.max(most, 1 + best(alive - 1));
            for (int i = 0; i < n; i++) guilt[i] -= R[victim][i];
            dead[victim] = false;
        }
        return most;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        for (int i = 0; i < n; i++) guilt[i] = in.nextInt();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) R[i][j] = in.nextInt();
        eunjin = in.nextInt();
        System.out.println(best(n));
    }
}
