package malpan;

import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;
import javax.tools.JavaFileObject.Kind;

/** javac's file system: it reads the machine's archive, and hands what it writes to the machine. */
class Shelf implements JavaFileManager {
    private static native String[] classesIn(String packageName);

    private static native byte[] read(String className);

    private static native void write(String className, byte[] bytes);

    private static final URI NOWHERE = URI.create("memory:/file");

    /** The one module. The few classes that are borrowed from others are on the class path. */
    private static final Location BASE = StandardLocation.locationFor("java.base");

    static class Source extends SimpleJavaFileObject {
        private final String name, text;

        Source(String name, String text) {
            super(NOWHERE, Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override public String getName() { return name; }

        @Override public CharSequence getCharContent(boolean ignoreErrors) { return text; }

        /** A public class may have any name. Only a module or a package's notes would need a file of their own. */
        @Override public boolean isNameCompatible(String simpleName, Kind kind) { return !simpleName.endsWith("-info"); }
    }

    private static class Compiled extends SimpleJavaFileObject {
        final String className;

        Compiled(String className) {
            super(NOWHERE, Kind.CLASS);
            this.className = className;
        }

        @Override public String getName() { return className + kind.extension; }

        @Override public InputStream openInputStream() { return new ByteArrayInputStream(read(className)); }

        @Override public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override public void close() { Shelf.write(className, toByteArray()); }
            };
        }
    }

    @Override public Iterable<JavaFileObject> list(Location place, String packageName, Set<Kind> kinds, boolean deep) {
        Location home = packageName.startsWith("java.awt") ? StandardLocation.CLASS_PATH : BASE;
        List<JavaFileObject> files = new ArrayList<>();
        if (place == home && !packageName.isEmpty() && kinds.contains(Kind.CLASS)) {
            for (String className : classesIn(packageName)) files.add(new Compiled(className));
        }
        return files;
    }

    @Override public boolean hasLocation(Location place) {
        return place == BASE || place == StandardLocation.SYSTEM_MODULES || place == StandardLocation.CLASS_PATH;
    }

    @Override public Iterable<Set<Location>> listLocationsForModules(Location place) {
        return place == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(BASE)) : List.of();
    }

    @Override public JavaFileObject getJavaFileForInput(Location place, String className, Kind kind) {
        return place == BASE && kind == Kind.CLASS && className.equals("module-info") ? new Compiled(className) : null;
    }

    @Override public JavaFileObject getJavaFileForOutput(Location place, String className, Kind kind, FileObject from) {
        return new Compiled(className);
    }

    @Override public String inferBinaryName(Location place, JavaFileObject file) { return ((Compiled) file).className; }

    @Override public String inferModuleName(Location place) { return place.getName(); }

    @Override public boolean contains(Location place, FileObject file) { return true; }

    @Override public boolean isSameFile(FileObject a, FileObject b) { return a == b; }

    // There is nothing else on the shelf, and it has no settings.

    @Override public ClassLoader getClassLoader(Location place) { return null; }

    @Override public FileObject getFileForInput(Location place, String packageName, String name) { return null; }

    @Override public FileObject getFileForOutput(Location place, String packageName, String name, FileObject from) { return null; }

    @Override public int isSupportedOption(String option) { return -1; }

    @Override public boolean handleOption(String option, Iterator<String> rest) { return false; }

    @Override public void flush() {}

    @Override public void close() {}
}
