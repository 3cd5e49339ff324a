package dev.ninesix;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a player reads stands in the bundles. Refusals and exceptions are for programmers, and stay in English. */
class NoProseInTheCoreTest {
    private static final Pattern PROSE = Pattern.compile("[A-Za-z] [A-Za-z]|^,? [a-z]{2}");
    private static final Pattern REFUSES = Pattern.compile("\\bFault\\.|new IllegalStateException|\\brefuseIf\\(");

    @Test
    void theCoreHasNone() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String layer : LayersTest.CORE.split(" ", -1)) {
            try (Stream<Path> all = Files.walk(Path.of("src/main/java/dev/ninesix", layer))) {
                files.addAll(all.filter(Files::isRegularFile)
                        .filter(file -> !file.endsWith("Refusal.java"))
                        .toList());
            }
        }

        assertThat(prose(files)).isEmpty();
    }

    @Test
    void aSentenceOrHalfOfOneIsFound(@TempDir Path directory) throws IOException {
        Path file = Files.writeString(directory.resolve("Sample.java"), """
                class Sample {
                    String rule = "digits rise";
                    String tell(String cell) { return cell + " is" + key("cell.is"); }
                    void check() { throw new IllegalStateException("no such cell"); }
                }
                """);

        assertThat(prose(List.of(file))).containsExactly("Sample.java: digits rise", "Sample.java:  is");
    }

    private static List<String> prose(List<Path> files) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<String> found = new ArrayList<>();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, manager, null, null, null, manager.getJavaFileObjectsFromPaths(files));
            for (CompilationUnitTree unit : task.parse()) {
                new ProseFinder(Path.of(unit.getSourceFile().getName()).getFileName(), found).scan(unit, null);
            }
        }
        return found;
    }

    private static final class ProseFinder extends TreeScanner<Void, Void> {
        private final Path file;
        private final List<String> found;

        ProseFinder(Path file, List<String> found) {
            this.file = file;
            this.found = found;
        }

        @Override
        public Void visitMethod(MethodTree method, Void unused) {
            boolean forProgrammers = method.getName().contentEquals("toString")
                    || REFUSES.matcher(String.valueOf(method.getBody())).find();
            return forProgrammers ? null : super.visitMethod(method, null);
        }

        @Override
        public Void visitThrow(ThrowTree statement, Void unused) {
            return null;
        }

        /** An exception's constructor gives its message to that of its parent, and f-puzzles has spaces in its keys. */
        @Override
        public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
            return call.getMethodSelect().toString().matches("(?s)super|.*\\.twinned")
                    ? null
                    : super.visitMethodInvocation(call, null);
        }

        @Override
        public Void visitLiteral(LiteralTree literal, Void unused) {
            if (literal.getValue() instanceof String text && PROSE.matcher(text).find()) {
                found.add(file + ": " + text);
            }
            return null;
        }
    }
}
