package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.message.Message;
import java.util.List;

/** The first cell holds the higher digit. */
public record GreaterThan(List<Cell> cells) implements PairRule {
    public static final Kind KIND = Kind.of("greater-than", Footprint.EDGE.directed(), GreaterThan.class)
            .pairing((a, b) -> a > b)
            .marked(Figure.Sign.CHEVRON, "");

    @Override
    public Message rule(SquareGrid grid) {
        return new Message(KIND.key("rule-of-one"), grid.term(cells.get(0)), grid.term(cells.get(1)));
    }
}
