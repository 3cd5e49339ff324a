package dev.ninesix.blackbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a release left for later ones to be checked against. Its files are never edited. */
record Release(String version) {
    private static final Path ALL = Path.of("src/test/resources/released");

    static List<Release> all() throws IOException {
        try (Stream<Path> directories = Files.list(ALL)) {
            return directories
                    .filter(Files::isDirectory)
                    .sorted()
                    .map(directory -> new Release(directory.getFileName().toString()))
                    .toList();
        }
    }

    Path file(String name) {
        return ALL.resolve(version).resolve(name);
    }

    /** Whether a later release's upgrade steps in the changelog name this route, schema or field, written as code. */
    boolean isBrokenOnPurpose(String subject) throws IOException {
        String changelog = Files.readString(Path.of("CHANGELOG.md"));
        return Stream.of(changelog
                        .substring(0, changelog.indexOf("\n## " + version + "\n"))
                        .split("\n#+ ", -1))
                .anyMatch(section -> section.startsWith("Upgrade steps") && section.contains("`" + subject + "`"));
    }
}
