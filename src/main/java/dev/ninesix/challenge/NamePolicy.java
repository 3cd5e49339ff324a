package dev.ninesix.challenge;

import dev.ninesix.model.Fault;
import io.quarkus.runtime.Startup;
import io.smallrye.config.ConfigMapping;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Refuses the names that the operator's file of words rules out. A file that cannot be read stops the start. */
@Startup
@Singleton
public final class NamePolicy {
    private static final String SETTING = "ninesix.players.refused-words";

    private final RefusedWords words;

    NamePolicy(PlayerSettings settings) {
        words = new RefusedWords(settings.refusedWords().map(NamePolicy::read).orElse(List.of()));
    }

    @ConfigMapping(prefix = "ninesix.players")
    public interface PlayerSettings {
        /** A UTF-8 file with a word on each line. */
        Optional<Path> refusedWords();
    }

    public String check(String name) {
        if (words.areIn(name)) {
            throw Fault.INVALID_REQUEST.at("/name", "this name holds a word that is not allowed here");
        }
        return name;
    }

    private static List<String> read(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(
                    SETTING + " names " + file + ", which cannot be read as UTF-8 text", unreadable);
        }
    }
}
