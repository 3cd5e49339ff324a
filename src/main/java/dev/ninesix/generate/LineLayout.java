package dev.ninesix.generate;

import static dev.ninesix.generate.LinePlaces.SHORTEST_LINE;

import dev.ninesix.generate.LineSeries.Plan;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Kind;
import java.util.ArrayList;
import java.util.List;

/** Draws one kind's lines as a few series of up to three motifs. The solver fits a grid to them, so nothing here knows their rule. */
final class LineLayout {
    private static final int MOST_MOTIFS = 3;
    private static final int MOTIFS_TRIED = 9;

    /** Each is listed as often as it is to be chosen. A ring nearly always fits, and would crowd the others out. */
    private static final List<Plan> PLANS =
            List.of(Plan.IN_STEPS, Plan.IN_STEPS, Plan.BOX_BY_BOX, Plan.BOX_BY_BOX, Plan.RING);

    private final RecipeContext context;
    private final LinePlaces places;
    private final int cellsWanted;
    private final int fewest;
    private final List<List<Cell>> lines = new ArrayList<>();
    private int covered;

    private LineLayout(RecipeContext context, Kind kind, int percent) {
        this.context = context;
        places = new LinePlaces(kind, context.style, context.grid, context.random, context.budget);
        cellsWanted = context.cellsForLines(percent);
        fewest = context.grid.size() < 9 ? 2 : 3;
    }

    /**
     * None when there are too few for a puzzle.
     *
     * @param shortest like {@code longest}, the cells of a first motif at size 9
     * @param percent how much of the grid the lines usually cover
     */
    static List<Constraint> draw(RecipeContext context, Kind kind, int shortest, int longest, int percent) {
        LineLayout layout = new LineLayout(context, kind, percent);
        int size = context.grid.size();
        int most = Math.min(
                Math.min(longest, size < 9 ? size - 1 : size), Math.max(SHORTEST_LINE, layout.cellsWanted / 4));
        int least = size < 9 ? SHORTEST_LINE : Math.min(shortest, most);
        Plan plan = context.style.isHurried() ? Plan.IN_STEPS : context.random.pick(PLANS);
        // Where givens can make up for it, a further motif would only be clutter. Rings belong together.
        boolean single = context.style.care() == Style.Care.COUNTING && plan != Plan.RING;
        int motifs = single ? 1 : context.style.isShaped() ? MOST_MOTIFS - 1 : MOST_MOTIFS;
        for (int tried = 0, used = 0; tried < MOTIFS_TRIED && used < motifs && layout.wantsMore(); tried++) {
            // Later motifs are shorter, to suit the room that is left. That matters most where lines must be many.
            int cells = Math.max(
                    SHORTEST_LINE,
                    context.random.between(least, most) - (context.style.isShaped() ? 0 : 2 * used) - tried / 3);
            used += layout.repeat(layout.places.motif(cells), plan) ? 1 : 0;
        }
        return layout.lines.size() < layout.fewest ? List.of() : layout.places.clues(layout.lines);
    }

    /** A few cells short is better than a stray line. */
    private boolean wantsMore() {
        return covered < cellsWanted * 0.85 || lines.size() < fewest;
    }

    /** Places as many series of the motif as fit, or one ring, and tells whether there was any. */
    private boolean repeat(Motif motif, Plan plan) {
        int before = lines.size();
        int drawn;
        do {
            drawn = lines.size();
            for (List<List<Cell>> orbit :
                    places.series(motif, plan, context.canvas, Math.max(1, cellsWanted - covered))) {
                List<Constraint> clues = places.clues(orbit);
                if (!clues.stream().allMatch(context::saysSomething) || !context.fit(clues)) {
                    break;
                }
                context.canvas.draw(orbit);
                lines.addAll(orbit);
                covered += orbit.size() * orbit.getFirst().size();
            }
        } while (plan != Plan.RING && lines.size() > drawn && wantsMore());
        return lines.size() > before;
    }
}
