package dev.ninesix.model;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** An enum whose constants are known to users by their names in lower case, with hyphens. */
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
        String slug = text.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
        for (E constant : type.getEnumConstants()) {
            boolean sameLength = constant.name().length() == slug.length();
            if ((sameLength && constant.slug().equals(slug))
                    || constant.aliases().contains(slug)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }

    /** The slugs joined by commas, for a message that says what is known. */
    static String list(Collection<? extends Slugged> constants) {
        return constants.stream().map(Slugged::slug).collect(Collectors.joining(", "));
    }
}
