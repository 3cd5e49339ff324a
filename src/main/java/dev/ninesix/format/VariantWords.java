package dev.ninesix.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spots the name of a variant in a title or a comment. A plain grid cannot carry that variant's rule. */
final class VariantWords {
    private static final Pattern NAMES = Pattern.compile(
            "\\b(?:killer|diagonal|x[- ]?sudoku|sudoku[- ]?x|hyper|windoku|anti[- ]?k(?:night|ing)|non[- ]?consecutive"
                    + "|xv|kropki|whisper|palindrome|renban|even[-/ ]odd|odd[-/ ]even|thermo|arrow|sandwich|jigsaw)"
                    + "(?:s|sudoku)?\\b",
            Pattern.CASE_INSENSITIVE);

    private VariantWords() {}

    static Optional<String> find(String text) {
        if (text.chars().noneMatch(Character::isLetter)) {
            return Optional.empty();
        }
        Matcher name = NAMES.matcher(text);
        return name.find() ? Optional.of(name.group()) : Optional.empty();
    }
}
