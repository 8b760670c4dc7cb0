package malpan;

import java.io.*;
import java.util.Locale;
import java.util.Properties;

/** What the JVM's own start does, in so far as a program can tell. */
class Launcher {
    private static final String[][] PROPERTIES = {
        {"java.version", "17"},
        {"java.specification.version", "17"},
        {"java.home", "/jdk"},
        {"java.io.tmpdir", "/tmp"},
        {"os.name", "Linux"},
        {"user.dir", "/"},
        {"user.home", "/"},
        {"user.name", "user"},
        {"user.language", "en"},
        {"user.country", "US"},
        {"file.encoding", "UTF-8"},
        {"native.encoding", "UTF-8"},
        {"sun.jnu.encoding", "UTF-8"},
        {"file.separator", "/"},
        {"path.separator", ":"},
        {"line.separator", "\n"},
        {"ONLINE_JUDGE", "true"},
    };

    /** Before each run. It undoes whatever the last one set in the library. */
    static void reset() {
        Properties properties = new Properties();
        for (String[] pair : PROPERTIES) properties.put(pair[0], pair[1]);
        System.setProperties(properties);
        Locale.setDefault(Locale.US);
        Thread.setDefaultUncaughtExceptionHandler(null);
        System.setIn(new BufferedInputStream(new FileInputStream(reopen(FileDescriptor.in, 0))));
        System.setOut(printer(reopen(FileDescriptor.out, 1)));
        System.setErr(printer(reopen(FileDescriptor.err, 2)));
    }

    /** Gives a descriptor its number back, and parts it from the streams that it had. */
    private static native FileDescriptor reopen(FileDescriptor descriptor, int number);

    private static PrintStream printer(FileDescriptor descriptor) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor)), true);
    }

    static String describe(Throwable thrown) {
        StringWriter text = new StringWriter();
        thrown.printStackTrace(new PrintWriter(text));
        return text.toString();
    }
}
