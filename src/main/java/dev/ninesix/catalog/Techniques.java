package dev.ninesix.catalog;

import static dev.ninesix.logic.Technique.ARROW_RANGE;
import static dev.ninesix.logic.Technique.ARROW_SUPPORT;
import static dev.ninesix.logic.Technique.CAGE_COMBINATION;
import static dev.ninesix.logic.Technique.CAGE_SUPPORT;
import static dev.ninesix.logic.Technique.CLUE_CHAIN;
import static dev.ninesix.logic.Technique.COMMON_PEER;
import static dev.ninesix.logic.Technique.HIDDEN_HOUSE;
import static dev.ninesix.logic.Technique.NO_PARTNER;
import static dev.ninesix.logic.Technique.NO_REPEAT;
import static dev.ninesix.logic.Technique.PAIR_CONFLICT;
import static dev.ninesix.logic.Technique.PAIR_SUPPORT;
import static dev.ninesix.logic.Technique.PARITY;
import static dev.ninesix.logic.Technique.RENBAN_RANGE;
import static dev.ninesix.logic.Technique.RENBAN_SUPPORT;
import static dev.ninesix.logic.Technique.REQUIRED_DIGIT;
import static dev.ninesix.logic.Technique.RULE_OF_45;
import static dev.ninesix.logic.Technique.RULE_OF_45_SUM;
import static dev.ninesix.logic.Technique.SANDWICH_LENGTH;
import static dev.ninesix.logic.Technique.SANDWICH_SUPPORT;
import static dev.ninesix.logic.Technique.STARVED_CELL;
import static dev.ninesix.logic.Technique.STARVED_HOUSE;

import dev.ninesix.logic.Technique;
import dev.ninesix.model.PuzzleType;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Which techniques a type's puzzles can call for, so that a request for another is refused without a search. */
final class Techniques {

    private Techniques() {}

    static List<Technique> possibleIn(List<PuzzleType> types) {
        return Arrays.stream(Technique.values())
                .filter(technique -> technique != Technique.TRIAL && !technique.isShestokuOnly())
                .filter(technique -> !technique.needsClue()
                        || types.stream().anyMatch(type -> fromCluesOf(type).contains(technique)))
                .toList();
    }

    private static Set<Technique> fromCluesOf(PuzzleType type) {
        return switch (type) {
            case CLASSIC, SHESTOKU, CUSTOM -> Set.of();
            case DIAGONAL, ANTI_KNIGHT, ANTI_KING -> Set.of(NO_REPEAT, COMMON_PEER);
            case HYPER -> Set.of(NO_REPEAT, COMMON_PEER, HIDDEN_HOUSE);
            case JIGSAW -> Set.of(HIDDEN_HOUSE);

            case EVEN_ODD -> Set.of(PARITY);
            case NON_CONSECUTIVE, PALINDROME -> withPairs();
            case XV, KROPKI, GERMAN_WHISPERS, THERMO -> withPairs(NO_PARTNER);
            case RENBAN -> withClues(NO_REPEAT, RENBAN_RANGE, RENBAN_SUPPORT, REQUIRED_DIGIT, COMMON_PEER);
            case KILLER ->
                withClues(
                        NO_REPEAT,
                        CAGE_COMBINATION,
                        CAGE_SUPPORT,
                        REQUIRED_DIGIT,
                        COMMON_PEER,
                        RULE_OF_45,
                        RULE_OF_45_SUM);
            case ARROW -> withClues(ARROW_RANGE, ARROW_SUPPORT);
            case SANDWICH -> Set.of(SANDWICH_LENGTH, SANDWICH_SUPPORT, CLUE_CHAIN);
        };
    }

    private static Set<Technique> withPairs(Technique... own) {
        Set<Technique> techniques = withClues(PAIR_CONFLICT, PAIR_SUPPORT, COMMON_PEER);
        Collections.addAll(techniques, own);
        return techniques;
    }

    private static Set<Technique> withClues(Technique... own) {
        Set<Technique> techniques = EnumSet.of(STARVED_CELL, STARVED_HOUSE, CLUE_CHAIN);
        Collections.addAll(techniques, own);
        return techniques;
    }
}
