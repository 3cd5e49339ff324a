package dev.ninesix.challenge;

import com.ibm.icu.text.SpoofChecker;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Words that a player's name may not hold, whatever their case, accents or look-alike letters. A word is found inside a
 * longer one, unless it is so short that innocent names would hold it. It is also found when it is spelt out with gaps.
 */
final class RefusedWords {
    private static final SpoofChecker LOOK_ALIKES = new SpoofChecker.Builder().build();
    private static final Pattern MARKS = Pattern.compile("[\\p{M}\\p{Cf}]+");
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern SHORT_WORD = Pattern.compile("[\\p{IsLatin}\\p{IsGreek}\\p{IsCyrillic}]{1,3}");

    /** What people type for a letter though Unicode does not confuse the two. An i becomes an l, as a capital I does. */
    private static final String STAND_INS = "i3457@$";

    private static final String LETTERS = "leastas";

    private final Set<String> refused = new HashSet<>();
    private final Set<String> refusedInside = new HashSet<>();
    private final Set<String> allowed = new HashSet<>();

    /** A line that starts with # is a comment, and one that starts with + is an innocent word that holds a refused one. */
    RefusedWords(List<String> lines) {
        for (String line : lines) {
            String word = MARKS.matcher(line).replaceAll("").strip();
            List<String> spellings = readings(word)
                    .map(parts -> String.join("", parts))
                    .filter(each -> !each.isEmpty())
                    .toList();
            if (word.startsWith("+")) {
                allowed.addAll(spellings);
            } else if (!word.startsWith("#")) {
                (SHORT_WORD.matcher(word).matches() ? refused : refusedInside).addAll(spellings);
            }
        }
        refused.addAll(refusedInside);
    }

    boolean areIn(String name) {
        return readings(name)
                .anyMatch(parts -> IntStream.range(0, parts.size())
                        .anyMatch(first -> startsWithOne(parts.subList(first, parts.size()))));
    }

    private boolean startsWithOne(List<String> parts) {
        String first = parts.getFirst();
        return (!allowed.contains(first) && refusedInside.stream().anyMatch(first::contains))
                || IntStream.rangeClosed(1, parts.size())
                        .anyMatch(count -> refused.contains(String.join("", parts.subList(0, count))));
    }

    /** The text's words, read in two ways, since a capital may look like another letter than its small form does. */
    private static Stream<List<String>> readings(String text) {
        String plain =
                MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
        return Stream.of(plain, LOOK_ALIKES.getSkeleton(plain)).map(reading -> {
            String folded = LOOK_ALIKES
                    .getSkeleton(reading.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT))
                    .toLowerCase(Locale.ROOT);
            for (int i = 0; i < STAND_INS.length(); i++) {
                folded = folded.replace(STAND_INS.charAt(i), LETTERS.charAt(i));
            }
            return GAPS.splitAsStream(MARKS.matcher(folded).replaceAll(""))
                    .filter(part -> !part.isEmpty())
                    .toList();
        });
    }
}
