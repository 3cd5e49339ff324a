package dev.ninesix.format.program;

import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Puzzle;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A format whose puzzle is one stretch of a line.
 *
 * @param sign what every such line holds, which is far cheaper to look for than the pattern
 */
public record LineFormat(Predicate<String> sign, Pattern pattern, Function<MatchResult, PuzzleBuilder> reader) {
    public boolean isOn(String line) {
        return sign.test(line) && pattern.matcher(line).find();
    }

    /** Hands over each puzzle of the line, and returns the rest of it. */
    public String read(String line, Consumer<Puzzle> receiver) {
        return pattern.matcher(line).replaceAll(match -> {
            receiver.accept(reader.apply(match).puzzle());
            return " ";
        });
    }

    /** A part of a link, without its percent signs. */
    static String decoded(String text) {
        try {
            return URLDecoder.decode(text, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException cut) {
            throw Fault.UNREADABLE_REQUEST.because("the link is damaged or cut short; copy the whole of it again");
        }
    }
}
