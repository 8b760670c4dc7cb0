import java.math.*;
import java.text.DecimalFormat;
import java.util.*;

/** Every operator on the edges of every type. The values come from arrays, so javac cannot work them out. */
public class Numbers {
    static final int[] INTS = {0, 1, -1, 7, -33, 65, 46341, Integer.MAX_VALUE, Integer.MIN_VALUE};
    static final long[] LONGS = {0, -1, 3, 1L << 32, 1_000_000_000_007L, (1L << 60) + (1L << 36) + 1, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] DOUBLES = {0, -0.0, 0.1, -2.5, 1e-5, 1234567.891, 3e9, -1e19, Double.MIN_VALUE, Double.NaN, 1 / 0.0};

    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    public static void main(String[] args) {
        for (int a : INTS) {
            show(-a, ~a, (byte) a, (short) a, (int) (char) a, (float) a, (long) a * a, Math.abs(a), Integer.toHexString(a), Integer.bitCount(a));
            for (int b : INTS) {
                show(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b, a >= b);
                if (b != 0) show(a / b, a % b, Math.floorMod(a, b), 1 / (double) (a % b));
            }
        }
        for (long a : LONGS) {
            show(-a, (int) a, (float) a, (double) a, a >>> 3, a << 65, Long.hashCode(a), Long.toBinaryString(a), Long.numberOfTrailingZeros(a));
            for (long b : LONGS) show(a + b, a - b, a * b, a & b, a ^ b, a > b, a == b, b == 0 ? "" : a / b + " " + a % b);
            for (int b : INTS) show(a << b, a >> b, a >>> b);
        }
        for (double a : DOUBLES) {
            show(a, -a, (float) a, (int) a, (long) a, (int) (char) a, Math.round(a), Math.ceil(a), Math.floor(a), Math.rint(a), Math.sqrt(a));
            System.out.printf("%.2f %10.3e %,.0f %s %d%n", a, a, a, new DecimalFormat("#,##0.0#").format(a), Double.hashCode(a));
            for (double b : DOUBLES) {
                float x = (float) a, y = (float) b;
                show(a + b, a * b, a / b, a % b, a < b, a >= b, a == b, Math.min(a, b), x + y, x * y, x / y, x <= y, Double.compare(a, b));
            }
        }
        for (int power = 0; power < 40; power++) show((long) Math.pow(3, power % 33), (int) Math.pow(4, power), (int) Math.log10(Math.pow(10, power)));

        char letter = 'y';
        byte small = 120;
        short[] shorts = {32767};
        long[] longs = {5, 6};
        int i = 0;
        letter += 3;
        small += 10;
        shorts[0]++;
        longs[i++] += longs[i]-- << i++;
        i = i++ + i-- * (i += 1000);
        show(letter, letter + 1, (char) (letter - 32), Character.isLetter('윷'), '7' - '0', small, shorts[0], longs[0], longs[1], i);
        show(BigInteger.TWO.pow(200).mod(BigInteger.valueOf(1_000_000_007)), new BigInteger("-123456789012345678901234567890").shiftRight(7));
        show(BigDecimal.ONE.divide(new BigDecimal(7), 30, RoundingMode.HALF_UP), Double.parseDouble("1e-3"), Long.parseLong("-9223372036854775808"));
        Random random = new Random(17825);
        show(random.nextInt(100), random.nextLong(), random.nextDouble(), Integer.valueOf(127) == Integer.valueOf(127), Integer.valueOf(128) == Integer.valueOf(128));
    }
}
