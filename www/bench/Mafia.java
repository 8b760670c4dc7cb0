// The plain search, with no pruning at all. It prints the answer, its calls, and the milliseconds that they took.
import java.util.Scanner;

public class Mafia {
    static int n, eunjin, calls;
    static int[] guilt = new int[16];
    static int[][] R = new int[16][16];
    static boolean[] dead = new boolean[16];

    static int best(int alive) {
        calls++;
        if (dead[eunjin] || alive == 1) return 0;
        int most = 0;
        if (alive % 2 == 1) {
            int accused = -1;
            for (int i = 0; i < n; i++)
                if (!dead[i] && (accused < 0 || guilt[i] > guilt[accused])) accused = i;
            dead[accused] = true;
            most = best(alive - 1);
            dead[accused] = false;
            return most;
        }
        for (int victim = 0; victim < n; victim++) {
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
        long start = System.nanoTime();
        int nights = best(n);
        System.out.println(nights + " " + calls + " " + (System.nanoTime() - start) / 1_000_000);
    }
}
