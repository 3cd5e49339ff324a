package dev.ninesix.logic.words;

import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Phrases;
import java.util.Arrays;
import java.util.List;

/** A step in words, with the cells that the words are about. */
public record Telling(String explanation, List<Cell> cells) {
    public static Telling of(Deduction step, Words words) {
        return switch (step.reason()) {
            case Reason.Pattern pattern -> new PatternWording(words, step).tell(pattern);
            case Reason.FromClue fromClue -> new ClueWording(words, step).tell(fromClue);
            case Reason.Loop chain -> new ChainWording(words).tell(chain, step);
        };
    }

    public static Telling of(String explanation, int[]... cells) {
        int[] all = Arrays.stream(cells).flatMapToInt(Arrays::stream).distinct().toArray();
        return new Telling(Phrases.capital(explanation), Cell.listOf(all));
    }
}
