package dev.ninesix.catalog;

import dev.ninesix.model.PuzzleType;
import dev.ninesix.model.constraint.ConstraintKind;
import java.util.List;

/**
 * What a menu and a help screen say about a type. Each sentence holds at every size, or names the size that it speaks of.
 *
 * @param legend empty for a type with nothing to draw
 */
public record Help(
        String name,
        Family family,
        Category category,
        String icon,
        List<String> rules,
        List<String> strategy,
        List<LegendItem> legend) {

    public Help {
        rules = List.copyOf(rules);
        strategy = List.copyOf(strategy);
        legend = List.copyOf(legend);
    }

    /** The help for one of {@link Catalog#types}. */
    public static Help of(PuzzleType type) {
        return switch (type) {
            case CLASSIC -> of(type, "Classic Sudoku", Category.STANDARD, "🔢");
            case DIAGONAL -> of(type, "Diagonal Sudoku", Category.EXTRA_REGIONS, "❌", ConstraintKind.DIAGONAL);
            case HYPER -> of(type, "Hyper Sudoku", Category.EXTRA_REGIONS, "🪟", ConstraintKind.REGION);
            case ANTI_KNIGHT -> of(type, "Anti-Knight Sudoku", Category.ADJACENCY, "♞");
            case ANTI_KING -> of(type, "Anti-King Sudoku", Category.ADJACENCY, "♚");
            case NON_CONSECUTIVE -> of(type, "Non-Consecutive Sudoku", Category.ADJACENCY, "🚫");
            case XV -> of(type, "XV Sudoku", Category.BETWEEN_CELL, "ⅩⅤ", ConstraintKind.X_MARK, ConstraintKind.V_MARK);
            case KROPKI ->
                of(
                        type,
                        "Kropki Sudoku",
                        Category.BETWEEN_CELL,
                        "⚫⚪",
                        ConstraintKind.WHITE_DOT,
                        ConstraintKind.BLACK_DOT);
            case GERMAN_WHISPERS -> of(type, "German Whispers Sudoku", Category.LINE, "🤫", ConstraintKind.WHISPER);
            case PALINDROME -> of(type, "Palindrome Sudoku", Category.LINE, "🪞", ConstraintKind.PALINDROME);
            case RENBAN -> of(type, "Renban Sudoku", Category.GROUP, "🔗", ConstraintKind.RENBAN);
            case KILLER -> of(type, "Killer Sudoku", Category.GROUP, "➕", ConstraintKind.CAGE);
            case EVEN_ODD ->
                of(type, "Even/Odd Sudoku", Category.PARITY, "🟦🟨", ConstraintKind.EVEN, ConstraintKind.ODD);
            case SHESTOKU -> of(type, "Shestoku", Category.HEXAGON, "⬡", ConstraintKind.CONNECTOR);
            case THERMO -> of(type, "Thermo Sudoku", Category.LINE, "🌡️", ConstraintKind.THERMO);
            case ARROW -> of(type, "Arrow Sudoku", Category.LINE, "🏹", ConstraintKind.ARROW);
            case SANDWICH -> of(type, "Sandwich Sudoku", Category.OUTSIDE, "🥪", ConstraintKind.SANDWICH);
            case JIGSAW -> of(type, "Jigsaw Sudoku", Category.EXTRA_REGIONS, "🧩", ConstraintKind.JIGSAW);
            case CUSTOM -> throw new IllegalArgumentException("a custom puzzle has only the rules that it lists");
        };
    }

    private static Help of(PuzzleType type, String name, Category category, String icon, ConstraintKind... drawn) {
        Family family = type == PuzzleType.SHESTOKU ? Family.SHESTOKU : Family.SUDOKU;
        return new Help(name, family, category, icon, RuleTexts.of(type), Tips.of(type), LegendItem.listOf(drawn));
    }
}
