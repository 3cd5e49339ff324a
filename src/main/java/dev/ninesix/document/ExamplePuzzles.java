package dev.ninesix.document;

import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Technique;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** For each technique, a puzzle whose solve uses it. Rare techniques take too long to generate on request. */
public final class ExamplePuzzles {
    public static final String FILE = "technique-examples.json";

    private ExamplePuzzles() {}

    public static Puzzle of(Technique technique) {
        try (InputStream in = Objects.requireNonNull(ExamplePuzzles.class.getResourceAsStream("/" + FILE))) {
            return DocumentReader.unlimited()
                    .puzzle(Field.parse(in.readAllBytes()).get(technique.slug()));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
