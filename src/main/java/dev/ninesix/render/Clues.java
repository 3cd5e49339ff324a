package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.AntiKing;
import dev.ninesix.model.constraint.AntiKnight;
import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.EdgeMark;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.NegativeRule;
import dev.ninesix.model.constraint.NonConsecutive;
import dev.ninesix.model.constraint.PairRule;
import dev.ninesix.model.constraint.Palindrome;
import dev.ninesix.model.constraint.Parity;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.Thermo;
import dev.ninesix.model.constraint.Whisper;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A sudoku's constraints, each once, sorted by how they are shown. */
final class Clues {
    final List<Diagonal> diagonals = new ArrayList<>();
    final List<Region> regions = new ArrayList<>();
    final List<Jigsaw> jigsaw = new ArrayList<>();
    final List<Parity> parities = new ArrayList<>();
    final List<Thermo> thermos = new ArrayList<>();
    final List<Whisper> whispers = new ArrayList<>();
    final List<Palindrome> palindromes = new ArrayList<>();
    final List<Arrow> arrows = new ArrayList<>();
    final List<Cage> cages = new ArrayList<>();
    final List<Renban> renbans = new ArrayList<>();
    final List<EdgeMark> marks = new ArrayList<>();
    final List<Sandwich> sandwiches = new ArrayList<>();

    /** Rules that draw nothing, and so are stated in words. */
    final List<PairRule> unseen = new ArrayList<>();

    private final int cellCount;

    Clues(Puzzle puzzle) {
        cellCount = puzzle.cellCount();
        puzzle.constraints().stream().distinct().forEach(this::sort);
    }

    /** Whether each cell has exactly one parity mark, so that showing the even ones tells all. */
    boolean marksEveryParity() {
        List<Cell> marked =
                parities.stream().flatMap(parity -> parity.cells().stream()).toList();
        return marked.size() == cellCount && Set.copyOf(marked).size() == cellCount;
    }

    private void sort(Constraint constraint) {
        switch (constraint) {
            case Diagonal diagonal -> diagonals.add(diagonal);
            case Region region -> regions.add(region);
            case Jigsaw region -> jigsaw.add(region);
            case Parity parity -> parities.add(parity);
            case Thermo thermo -> thermos.add(thermo);
            case Whisper whisper -> whispers.add(whisper);
            case Palindrome palindrome -> palindromes.add(palindrome);
            case Arrow arrow -> arrows.add(arrow);
            case Cage cage -> cages.add(cage);
            case Renban renban -> renbans.add(renban);
            case EdgeMark mark -> marks.add(mark);
            case Sandwich sandwich -> sandwiches.add(sandwich);
            case AntiKnight rule -> unseen.add(rule);
            case AntiKing rule -> unseen.add(rule);
            case NonConsecutive rule -> unseen.add(rule);
            case NegativeRule rule -> unseen.add(rule);
            case Connector connector -> throw new IllegalArgumentException("a sudoku has no connectors");
        }
    }
}
