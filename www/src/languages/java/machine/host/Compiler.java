package malpan;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import java.io.PrintWriter;
import java.io.StringWriter;
import javax.tools.JavaFileManager;

/** Runs javac on one text. Its public entrance is passed by, since that would open the real file system. */
class Compiler {
    /** Gives javac's messages, or null if there was no error. */
    static String compile(String fileName, String source) throws Throwable {
        StringWriter messages = new StringWriter();
        Context context = new Context();
        context.put(JavaFileManager.class, new Shelf());
        context.put(Log.errKey, new PrintWriter(messages));

        Options options = Options.instance(context);
        for (String flag : new String[] {"-g", "-proc:none", "-nowarn"}) options.put(flag, flag);
        options.put("-Xmaxerrs", "10");
        options.notifyListeners();

        JavaCompiler javac = JavaCompiler.instance(context);
        javac.compile(List.of(new Shelf.Source(fileName, source)));
        return javac.errorCount() == 0 ? null : messages.toString();
    }
}
