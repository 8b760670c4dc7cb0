// Stones: a move takes 1 or 3, both odd, so every move flips the parity of the pile.
// The pile ends at 0, which is even: the first player makes the last move exactly when N is odd.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        long n = new Scanner(System.in).nextLong(); // Up to 10^12, which an int cannot hold.
        System.out.println(n % 2 == 1 ? "SK" : "CY");
    }
}
