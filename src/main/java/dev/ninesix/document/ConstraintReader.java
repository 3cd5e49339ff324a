package dev.ninesix.document;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.AllDotsGiven;
import dev.ninesix.model.constraint.AllXvGiven;
import dev.ninesix.model.constraint.AntiKing;
import dev.ninesix.model.constraint.AntiKnight;
import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.BlackDot;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.ConstraintKind;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.Even;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.NonConsecutive;
import dev.ninesix.model.constraint.Odd;
import dev.ninesix.model.constraint.Palindrome;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.Thermo;
import dev.ninesix.model.constraint.VMark;
import dev.ninesix.model.constraint.Whisper;
import dev.ninesix.model.constraint.WhiteDot;
import dev.ninesix.model.constraint.XMark;
import java.util.List;

/** Reads one item of a document's {@code constraints}. A field that its kind does not take is refused, never dropped. */
final class ConstraintReader {
    private static final List<String> FIELDS = List.of("kind", "cells", "sum", "direction");

    private ConstraintReader() {}

    static Constraint read(Field field, Geometry geometry) {
        ConstraintKind kind = field.object(FIELDS).get("kind").constant(ConstraintKind.class);
        Field sum = field.get("sum");
        Field direction = field.get("direction");
        refuseUnless(kind.fewestCells() > 0, kind, field, "cells");
        refuseUnless(kind == ConstraintKind.CAGE || kind == ConstraintKind.SANDWICH, kind, field, "sum");
        refuseUnless(kind == ConstraintKind.DIAGONAL, kind, field, "direction");
        List<Cell> cells = field.get("cells").items().stream()
                .map(name -> cell(name, geometry))
                .toList();
        return switch (kind) {
            case DIAGONAL -> new Diagonal(direction.constant(Diagonal.Direction.class));
            case REGION -> new Region(cells);
            case JIGSAW -> new Jigsaw(cells);
            case ANTI_KNIGHT -> new AntiKnight();
            case ANTI_KING -> new AntiKing();
            case NON_CONSECUTIVE -> new NonConsecutive();
            case X_MARK -> new XMark(cells);
            case V_MARK -> new VMark(cells);
            case ALL_XV_GIVEN -> new AllXvGiven();
            case WHITE_DOT -> new WhiteDot(cells);
            case BLACK_DOT -> new BlackDot(cells);
            case ALL_DOTS_GIVEN -> new AllDotsGiven();
            case WHISPER -> new Whisper(cells);
            case PALINDROME -> new Palindrome(cells);
            case RENBAN -> new Renban(cells);
            case CAGE -> new Cage(cells, sum.optional(Field::integer));
            case EVEN -> new Even(cells);
            case ODD -> new Odd(cells);
            case THERMO -> new Thermo(cells);
            case ARROW -> new Arrow(cells);
            case SANDWICH -> new Sandwich(cells, sum.integer());
            case CONNECTOR -> new Connector(cells);
        };
    }

    private static void refuseUnless(boolean takesIt, ConstraintKind kind, Field constraint, String name) {
        Field field = constraint.get(name);
        if (!takesIt && !field.isBlank()) {
            throw field.malformed(kind.slug() + " takes no " + name);
        }
    }

    private static Cell cell(Field field, Geometry geometry) {
        String name = field.text();
        return geometry.cell(name).orElseThrow(() -> {
            String board = geometry instanceof SquareGrid ? "the " + geometry : "the board";
            return field.malformed(Field.quote(name) + " is outside " + board + ", whose cells run from "
                    + geometry.name(new Cell(0)) + " to " + geometry.name(new Cell(geometry.cellCount() - 1)));
        });
    }
}
