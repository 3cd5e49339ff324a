package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import java.util.List;

public record EqualSums(List<List<Cell>> groups) implements Constraint {
    public static final Kind KIND =
            Kind.of("equal-sums", Footprint.GROUPS, EqualSums.class).coloured("#1f7a8c");

    @Override
    public void state(DemandReceiver demands) {
        demands.equate(groups);
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        String label = "=" + puzzle.letterOf(this);
        return groups.stream()
                .<Figure>map(group -> new Figure.Outline(group, Figure.Fence.PLAIN, label))
                .toList();
    }
}
