package dev.ninesix.catalog;

import java.util.List;

/** What a menu and a help screen say about a type. Each tip holds at every size, or names the size that it speaks of. */
public record Help(String name, Category category, String icon, List<String> strategy) {

    static Help of(String name, Category category, String icon, String... tips) {
        return new Help(name, category, icon, List.of(tips));
    }
}
