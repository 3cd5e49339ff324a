package dev.ninesix.format;

import dev.ninesix.model.PuzzleType;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.ConstraintKind;
import java.util.List;

/** Names a puzzle that came from a format with rules but no types. */
final class Types {
    private Types() {}

    /** The one type that all the constraints belong to, if they include all that it implies; else {@code custom}. */
    static PuzzleType naming(List<Constraint> constraints, SquareGrid grid) {
        List<PuzzleType> types =
                constraints.stream().map(each -> home(each.kind())).distinct().toList();
        if (types.isEmpty()) {
            return PuzzleType.CLASSIC;
        }
        PuzzleType type = types.getFirst();
        boolean fits = types.size() == 1
                && constraints.containsAll(type.implied())
                && (type != PuzzleType.HYPER
                        || (grid.size() == 9 && type.implied().containsAll(constraints)));
        return fits ? type : PuzzleType.CUSTOM;
    }

    private static PuzzleType home(ConstraintKind kind) {
        return switch (kind) {
            case DIAGONAL -> PuzzleType.DIAGONAL;
            case REGION -> PuzzleType.HYPER;
            case JIGSAW -> PuzzleType.JIGSAW;
            case ANTI_KNIGHT -> PuzzleType.ANTI_KNIGHT;
            case ANTI_KING -> PuzzleType.ANTI_KING;
            case NON_CONSECUTIVE -> PuzzleType.NON_CONSECUTIVE;
            case X_MARK, V_MARK, ALL_XV_GIVEN -> PuzzleType.XV;
            case WHITE_DOT, BLACK_DOT, ALL_DOTS_GIVEN -> PuzzleType.KROPKI;
            case WHISPER -> PuzzleType.GERMAN_WHISPERS;
            case PALINDROME -> PuzzleType.PALINDROME;
            case RENBAN -> PuzzleType.RENBAN;
            case CAGE -> PuzzleType.KILLER;
            case EVEN, ODD -> PuzzleType.EVEN_ODD;
            case THERMO -> PuzzleType.THERMO;
            case ARROW -> PuzzleType.ARROW;
            case SANDWICH -> PuzzleType.SANDWICH;
            case CONNECTOR -> PuzzleType.SHESTOKU;
        };
    }
}
