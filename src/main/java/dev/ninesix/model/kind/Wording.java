package dev.ninesix.model.kind;

import dev.ninesix.model.Phrases;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A kind's rule, written once for messages, hints, help, captions and exports.
 *
 * @param noun what a hint calls one such clue
 * @param template a clause in which {@code {mark}} stands for the clue, and {@code {n}} for the number
 * @param number worked out from the size of the grid
 * @param onScreen with {@code inPrint}, the clue by its look; absent for one that every solver knows on sight
 */
public record Wording(
        String noun,
        String template,
        IntUnaryOperator number,
        @Nullable String onScreen,
        @Nullable String inPrint) {

    public static Wording of(String noun, String template) {
        return new Wording(noun, template, size -> size, null, null);
    }

    public Wording numbered(IntUnaryOperator ofSize) {
        return new Wording(noun, template, ofSize, onScreen, inPrint);
    }

    public Wording shownAs(String screen, String print) {
        return new Wording(noun, template, number, screen, print);
    }

    /** The rule as a clause. Without a mark, it calls the clue by its noun. */
    public String rule(@Nullable String mark, int size) {
        return rule(mark, Integer.toString(number.applyAsInt(size)));
    }

    /** The rule as a help screen has it, for both sizes that variants are generated at. */
    public String help() {
        return rule(onScreen, number.applyAsInt(9) + " (" + number.applyAsInt(6) + " on a 6x6)");
    }

    private String rule(@Nullable String mark, String n) {
        return template.replace("{mark}", mark == null ? Phrases.article(noun) : mark)
                .replace("{n}", n);
    }
}
