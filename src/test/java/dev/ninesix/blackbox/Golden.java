package dev.ninesix.blackbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A committed file that the service's output must match. */
final class Golden {
    private Golden() {}

    /** With {@code -Drewrite}, the file is written first. */
    static void check(String file, String actual, Class<?> test) throws IOException {
        Path path = Path.of(file);
        if (System.getProperty("rewrite") != null) {
            Files.createDirectories(path.getParent());
            Files.writeString(path, actual);
        }
        assertThat(actual.lines().toList())
                .as("%s differs; if that is meant, run ./mvnw test -Dtest=%s -Drewrite", file, test.getSimpleName())
                .isEqualTo(Files.readAllLines(path));
    }
}
