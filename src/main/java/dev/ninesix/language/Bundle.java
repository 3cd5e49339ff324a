package dev.ninesix.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PropertyResourceBundle;

/** Reads the templates of one language from the resources. */
final class Bundle {
    static final List<String> FILES =
            List.of("terms", "rules", "kinds", "types", "techniques", "steps", "shestoku", "pictures", "books");

    private Bundle() {}

    static Map<String, String> read(String language) {
        Map<String, String> patterns = new HashMap<>();
        for (String file : FILES) {
            try (InputStream in =
                    Bundle.class.getResourceAsStream("/messages/" + language + "/" + file + ".properties")) {
                PropertyResourceBundle bundle = new PropertyResourceBundle(in);
                bundle.keySet().forEach(key -> patterns.put(key, bundle.getString(key)));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return patterns;
    }
}
