package dev.ninesix.generate;

import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.Between;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Entropic;
import dev.ninesix.model.constraint.Palindrome;
import dev.ninesix.model.constraint.RegionSum;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.constraint.Thermo;
import dev.ninesix.model.constraint.Whisper;
import dev.ninesix.model.constraint.Zipper;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import java.util.List;
import java.util.function.Predicate;

/** What one kind of line asks of the digits along it, and how long it is drawn at size 9. */
@SuppressWarnings("ImmutableEnumChecker") // A kind's lists are unmodifiable, and a fit has no state.
public enum LineStyle {
    WHISPER(Whisper.KIND, Walk::whispers, 4, 8),
    PALINDROME(Palindrome.KIND, Walk::mirrors, 4, 7),
    RENBAN(Renban.KIND, Walk::runs, 3, 6),
    THERMO(Thermo.KIND, Walk::rises, 4, 6),
    ARROW(Arrow.KIND, Walk::addsUp, 3, 5),
    BETWEEN(Between.KIND, Walk::staysBetween, 4, 6),
    REGION_SUM(RegionSum.KIND, Walk::sumsByRegion, 4, 7),
    ENTROPIC(Entropic.KIND, Walk::cyclesThirds, 4, 8),
    ZIPPER(Zipper.KIND, Walk::zips, 4, 7);

    final Kind kind;
    final Predicate<Walk> fit;
    final int shortest;
    final int longest;

    LineStyle(Kind kind, Predicate<Walk> fit, int shortest, int longest) {
        this.kind = kind;
        this.fit = fit;
        this.shortest = shortest;
        this.longest = longest;
    }

    /** A group that is only listed as a line is joined edge to edge. */
    boolean cornerSteps() {
        return kind.footprint().sense() != Footprint.Sense.ANY;
    }

    /** The lines, or none when the grid has room for too few. */
    List<Constraint> draw(RecipeContext context) {
        return new LineFinder(context, this).lines().stream().map(kind::on).toList();
    }
}
