package dev.ninesix.model.constraint;

import dev.ninesix.model.kind.Kind;
import java.util.List;

/** Every kind of constraint. A test holds this list to the records that {@link Constraint} permits. */
public final class Kinds {
    public static final List<Kind> ALL = List.of(
            Diagonal.KIND,
            Region.KIND,
            Jigsaw.KIND,
            AntiKnight.KIND,
            AntiKing.KIND,
            NonConsecutive.KIND,
            XMark.KIND,
            VMark.KIND,
            AllXvGiven.KIND,
            WhiteDot.KIND,
            BlackDot.KIND,
            AllDotsGiven.KIND,
            Whisper.KIND,
            Palindrome.KIND,
            Renban.KIND,
            Cage.KIND,
            Even.KIND,
            Odd.KIND,
            Thermo.KIND,
            Arrow.KIND,
            Sandwich.KIND,
            Between.KIND,
            LittleKiller.KIND,
            GreaterThan.KIND,
            Connector.KIND);

    private Kinds() {}
}
