package dev.ninesix.model;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Something that users know by its name in lower case, with hyphens. */
public interface Slugged {
    String name();

    default String slug() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Further slugs that are read as this constant. */
    default List<String> aliases() {
        return List.of();
    }

    /** Reads a slug or an alias in any letter case, with {@code -}, {@code _} or a space between words. */
    static <E extends Enum<E> & Slugged> Optional<E> parse(Class<E> type, String text) {
        return parse(Arrays.asList(type.getEnumConstants()), text);
    }

    static <T extends Slugged> Optional<T> parse(List<T> known, String text) {
        String slug = text.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
        return known.stream()
                .filter(each -> each.slug().equals(slug) || each.aliases().contains(slug))
                .findFirst();
    }

    /** The slugs joined by commas, for a message that says what is known. */
    static String list(Collection<? extends Slugged> constants) {
        return constants.stream().map(Slugged::slug).collect(Collectors.joining(", "));
    }
}
