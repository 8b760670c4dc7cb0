import java.util.*;
import java.util.function.*;

/** Control flow, exceptions, classes and lambdas. */
public class Language {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    enum Roll { DO, GAE { @Override int steps() { return -2; } }, GEOL; int steps() { return ordinal() + 1; } }
    record 말(int 칸, long score, double share, char mark, byte small, boolean done, String name) {}
    sealed interface Shape permits Square, Dot { default String name() { return "shape"; } }
    record Square(int side) implements Shape { public String name() { return Shape.super.name() + side; } }
    record Dot() implements Shape {}

    interface Low { default int rank() { return 1; } }
    interface High extends Low { default int rank() { return 2; } }
    static class Base implements Low { int field = note("base field"); static { note("base static"); } Base() { show(who()); } String who() { return "base"; } }
    static class Derived extends Base implements High, Cloneable {
        int field = 5;
        static { note("derived static"); }
        @Override String who() { return "derived " + field + super.who(); }
        Derived copy() throws CloneNotSupportedException { return (Derived) clone(); }
    }
    static class Broken { static int value = 1 / note(""); }
    /** HashMap has a method of this name that is private to its package. */
    static class Own extends HashMap<Integer, Integer> { void reinitialize() { note("never"); } }
    /** Names that mean something in JavaScript. */
    static class constructor { int __proto__ = 1, type = 2, mark = 3; static int self = 4, k0 = 5; int function(int arguments) { return arguments + __proto__ + type + mark + self + k0; } }
    static class Fault extends RuntimeException { Fault(String message) { super(message); } }

    int count;
    class Inner { int next() { return ++count; } }

    static int note(String text) {
        System.out.println(text);
        return text.length();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            show("no exception");
        } catch (NullPointerException | ClassCastException e) {
            show(e.getClass());
        } catch (Throwable e) {
            show(e, e.getCause());
        }
    }

    @SuppressWarnings("finally")
    static int unwind(int n) {
        for (int i = 0; ; i++) {
            try (AutoCloseable resource = () -> note("closed " + n)) {
                if (i < n) continue;
                if (n == 1) throw new Fault("one");
                synchronized (Language.class) { if (n == 2) break; }
                return i;
            } catch (Exception e) {
                return -e.getStackTrace()[0].getLineNumber();
            } finally {
                note("finally " + i);
                if (n == 3) return 99;
            }
        }
        return 7;
    }

    public static void main(String[] args) throws Exception {
        for (int i = -1; i < 6; i++) {
            switch (i) { case 0: note("zero"); case 1: note("one"); break; case 3: continue; default: note("other"); case 4: note("four"); }
            show(i + switch (i * 1000) { case -1000, 5000 -> 1; case 2000 -> { try { yield 10 / (i - 2); } catch (ArithmeticException e) { yield 50; } } default -> 0; });
        }
        for (String word : "Aa BB 윷 x".split(" ")) switch (word) { case "Aa" -> note("1"); case "BB" -> note("2"); case "윷" -> note("3"); default -> note("4"); }
        for (Roll roll : Roll.values()) show(roll, roll.steps(), Roll.valueOf(roll.name()) == roll, switch (roll) { case DO -> 'a'; default -> 'b'; });
        outer:
        for (int i = 0; i < 4; i++) {
            int j = 0;
            do {
                if (j == 2) continue outer;
                if (i == 3) break outer;
                while (j < i && (j & 1) == 0 || j == 9) j++;
                show(i, j);
            } while (++j < 4);
        }
        for (int n = 0; n < 4; n++) show(unwind(n));

        int[] none = null, two = new int[2];
        Object text = "text";
        Object[] strings = new String[1];
        Integer missing = null;
        attempt(() -> show(none.length));
        attempt(() -> none[0]++);
        attempt(() -> show(two[-1]));
        attempt(() -> two[2] = note("first the value"));
        attempt(() -> show(new int[1][two[0] - 1]));
        attempt(() -> show(5L % two[0]));
        attempt(() -> show((Integer) text));
        attempt(() -> show(missing + 1));
        attempt(() -> strings[0] = 1);
        attempt(() -> { throw null; });
        attempt(() -> { for (int i = 1; ; i--) two[i] = 0; });
        attempt(() -> { for (int[] row : new int[][] {two, null}) row[0] = 0; });
        attempt(() -> { for (long[] row = new long[3]; ; ) row[(int) ++row[0]] = 1; });
        attempt(() -> { for (Object one : new Object[] {1, text}) show((Integer) one); });
        attempt(() -> { for (int i = 2; ; i--) try { show(6 / i); } finally { show(i); } });
        for (int i = 0; i < 4; i++) try { two[i] = 0; } catch (IndexOutOfBoundsException e) { show(i, e); }
        attempt(() -> show(Broken.value));
        try { show(Broken.value); } catch (NoClassDefFoundError e) { show(e); }

        Derived derived = new Derived();
        show(derived.rank(), new Base().rank(), derived.field, ((Base) derived).field, derived.copy().who(), new Own().clone(), new constructor().function(6));
        Language owner = new Language();
        class Local { int twice() { return owner.new Inner().next() + owner.count; } }
        show(new Local().twice(), new Object() { @Override public String toString() { return getClass().getName() + getClass().getSimpleName(); } });
        말 piece = new 말(1, 1L << 40, 0.5, '가', (byte) -1, true, null);
        show(piece, piece.hashCode(), piece.equals(new 말(1, 1L << 40, 0.5, '가', (byte) -1, true, null)), new Square(1).equals(new Square(2)));
        for (Shape shape : List.of(new Square(3), new Dot())) show(shape.name(), shape instanceof Square square && square.side() > 2);
        Object grid = new int[2][1][];
        show(grid, grid instanceof Object[], grid instanceof int[][], two instanceof Cloneable, grid.getClass().getSimpleName(), two.equals(two.clone()));

        long captured = 1L << 33;
        Function<Integer, Function<Long, Long>> add = a -> b -> a + b + captured;
        Function<Integer, Long> widen = Long::valueOf;
        ToDoubleFunction<String> length = String::length;
        IntFunction<int[]> make = int[]::new;
        Supplier<List<String>> list = ArrayList::new;
        Supplier<String> bound = derived::who;
        show(add.apply(1).apply(2L), widen.apply(3), length.applyAsDouble("abc"), make.apply(2), list.get(), bound.get());
        show("\"`${x}`*/\\\u2028\0\1\2" + 1 + 2f + 'c' + null + true + captured + (byte) 3);

        Thread thread = new Thread(null, () -> note(Thread.currentThread().getName()), "deep", 1 << 26);
        thread.start();
        thread.join();
        show(thread.isAlive(), Thread.currentThread().getName());
    }
}
