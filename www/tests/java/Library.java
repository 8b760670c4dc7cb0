import java.awt.Point;
import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;

/** Reading, strings, collections and streams. */
public class Library {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void read() throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        show(tokens.countTokens(), Integer.parseInt(tokens.nextToken()), reader.readLine(), reader.read(), reader.ready());
        byte[] rest = reader.lines().collect(Collectors.joining("\n")).getBytes();

        System.setIn(new ByteArrayInputStream(rest));
        Scanner scanner = new Scanner(System.in);
        show(scanner.nextInt(), scanner.hasNextInt(), scanner.nextLong(), scanner.nextDouble(), scanner.nextLine(), scanner.next());
        try { scanner.nextInt(); } catch (InputMismatchException e) { show(e, scanner.next(), scanner.nextBigInteger(), scanner.hasNext()); }
        StreamTokenizer numbers = new StreamTokenizer(new InputStreamReader(new ByteArrayInputStream(rest)));
        while (numbers.nextToken() != StreamTokenizer.TT_EOF) show(numbers.ttype, numbers.nval, numbers.sval);
        try { new FileReader("absent.txt"); } catch (FileNotFoundException e) { show(e, new File("absent.txt").exists()); }
    }

    static void strings() {
        String text = "  Dice 윷놀이, 😀 and stones  ";
        show(text.strip(), text.toUpperCase(), text.hashCode(), text.indexOf('놀'), text.split("[ ,]+"), text.codePoints().count(), text.getBytes());
        show(text.replaceAll("(\\w)(\\w+)", "$2$1"), "ab".repeat(3).compareTo("abb"), String.join("-", "a", "b"), "a" + "b" == "ab", new String("ab").intern() == "ab");
        show(new StringBuilder("abc").insert(1, 2.5).append('가').reverse().deleteCharAt(0), String.format("%5d|%-5s|%05d|%x|%c|%b|%,d", 1, "a", -2, 255, 'z', true, 1L << 40));
        try { text.substring(5, 2); } catch (StringIndexOutOfBoundsException e) { show(e); }
        try { Integer.parseInt("1 "); } catch (NumberFormatException e) { show(e); }
    }

    static void collections() {
        Random random = new Random(1079);
        List<Integer> numbers = random.ints(300, -500, 500).boxed().collect(Collectors.toList());
        Map<String, Integer> counts = new HashMap<>();
        Set<Long> colliding = new HashSet<>();
        for (int n : numbers) counts.merge("k" + n % 20, 1, Integer::sum);
        for (long n = 0; n < 40; n++) colliding.add((n * 7 % 40) * 0x100000001L);
        show(counts, colliding, new HashSet<>(numbers), new LinkedHashSet<>(numbers), new TreeMap<>(counts).headMap("k0"), new ConcurrentHashMap<>(counts));
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.<int[]>comparingInt(a -> a[0] % 5).reversed());
        Deque<Integer> deque = new ArrayDeque<>();
        for (int n : numbers.subList(0, 30)) { heap.add(new int[] {n}); deque.push(n); }
        Collections.shuffle(numbers, random);
        numbers.sort(Comparator.comparing(n -> Math.abs(n) % 10));
        int[] sorted = numbers.stream().mapToInt(n -> n).toArray();
        Arrays.sort(sorted);
        show(heap.poll(), heap.toArray(), deque.pollLast(), new LinkedList<>(deque), numbers, sorted, Arrays.binarySearch(sorted, 3), Arrays.mismatch(sorted, Arrays.copyOf(sorted, 99)));
        System.arraycopy(sorted, 0, sorted, 1, 200);
        show(Arrays.hashCode(sorted), new TreeSet<>(numbers).ceiling(17), BitSet.valueOf(new long[] {-6}).nextSetBit(0), EnumSet.allOf(TimeUnit.class), new Stack<>().empty());
        show(new HashSet<>(List.of(new Point(1, 2), new Point(3, 4))), new AtomicLong(5).addAndGet(1L << 40), new AtomicInteger().incrementAndGet(), new AtomicBoolean().compareAndSet(false, true));
        try { for (int n : numbers) numbers.remove((Integer) n); } catch (ConcurrentModificationException e) { show(e); }
        try { numbers.get(1000); } catch (IndexOutOfBoundsException e) { show(e); }
    }

    static void streams() {
        show(IntStream.rangeClosed(1, 20).filter(n -> n % 3 != 0).boxed().collect(Collectors.groupingBy(n -> n % 4, Collectors.counting())));
        show(Stream.iterate(1L, n -> n * 3).limit(45).reduce(0L, Long::sum), DoubleStream.of(0.1, 0.2, 0.3).summaryStatistics(), IntStream.range(0, 1000).parallel().sum());
        show(Stream.of("b a", "c a").flatMap(s -> Arrays.stream(s.split(" "))).distinct().sorted().toList(), Optional.empty().map(Object::toString).orElse("none"));
    }

    public static void main(String[] args) throws IOException {
        read();
        strings();
        collections();
        streams();
        PrintWriter writer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out))));
        writer.println("flushed");
        writer.flush();
        writer.println("never flushed");
    }
}
