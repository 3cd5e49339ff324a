package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.anyOf;
import static dev.ninesix.model.Phrases.capital;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Sight;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Words the steps that reason on houses and on cells that see each other. */
final class PatternWording {
    private final Words words;
    private final Notes notes;
    private final Deduction step;

    PatternWording(Words words, Deduction step) {
        this.words = words;
        this.notes = words.notes;
        this.step = step;
    }

    Telling tell(Reason.Pattern reason) {
        return switch (reason) {
            case Reason.OnlyPlace single -> onlyPlace(single.house(), Objects.requireNonNull(step.placement()));
            case Reason.OnlyDigit unused -> onlyDigit(Objects.requireNonNull(step.placement()));
            case Reason.Guess unused -> trial(Objects.requireNonNull(step.placement()));
            case Reason.Locked locked -> locked(locked);
            case Reason.Naked subset -> naked(subset);
            case Reason.Hidden subset -> hidden(subset);
            case Reason.Net fish -> fish(fish);
            case Reason.Turbot turbot -> turbot(turbot);
            case Reason.Pivot wing -> pivot(wing);
            case Reason.Bridge wing -> bridge(wing);
            case Reason.Colours colours -> colours(colours);
        };
    }

    private Telling onlyPlace(Unit house, Entry entry) {
        int target = entry.cell().index();
        int bit = Digits.mask(entry.value());
        List<Integer> blockers = new ArrayList<>();
        List<String> ruledOut = new ArrayList<>();
        Sight sight = notes.topology.frame.sight;
        for (int cell : words.open(house.cells)) {
            if (cell != target && blockers.stream().noneMatch(blocker -> sight.joins(blocker, cell))) {
                Arrays.stream(notes.topology.frame.peers[cell])
                        .filter(peer -> notes.placed[peer] == bit)
                        .findFirst()
                        .ifPresentOrElse(blockers::add, () -> ruledOut.add(words.cell(cell)));
            }
        }
        int[] blocking = blockers.stream().mapToInt(Integer::intValue).sorted().toArray();
        String text;
        if (blockers.isEmpty() && ruledOut.isEmpty()) {
            text = words.cell(target) + " is the last empty cell of " + words.house(house) + ", which lacks only "
                    + entry.value();
        } else {
            List<String> causes = new ArrayList<>();
            if (!ruledOut.isEmpty()) {
                causes.add("it has been ruled out of " + and(ruledOut));
            }
            if (!blockers.isEmpty()) {
                String verb = blockers.size() == 1 ? " blocks" : " block";
                causes.add("the " + entry.value() + (blockers.size() == 1 ? " in " : "s in ")
                        + and(words.cells(blocking)) + verb + " every other empty cell");
            }
            text = words.fitsOnly(house, bit, new int[] {target}) + ": " + String.join(", and ", causes);
        }
        return Telling.of(words.preface(house) + capital(text) + ".", house.cells, blocking);
    }

    private Telling onlyDigit(Entry entry) {
        int cell = entry.cell().index();
        int[] peers = words.filled(notes.topology.frame.peers[cell]);
        int seen = notes.placedIn(peers);
        int ruledOut = notes.topology.allDigits & ~seen & ~Digits.mask(entry.value());
        String region = notes.topology.houses[2 * notes.topology.size].origin instanceof Origin.Grid ? "box" : "region";
        List<String> causes = new ArrayList<>();
        if (seen != 0) {
            causes.add("its row, column and " + region + " already hold " + allOf(seen));
        }
        if (ruledOut != 0) {
            causes.add(allOf(ruledOut) + (Digits.isSingle(ruledOut) ? " has" : " have") + " been ruled out");
        }
        return Telling.of(
                words.cell(cell) + " can only be " + entry.value() + ": " + String.join(", and ", causes) + ".",
                new int[] {cell},
                peers);
    }

    private Telling trial(Entry entry) {
        return Telling.of(
                "No technique forces a digit here, so this step is a trial: " + entry.value() + " in "
                        + words.cell(entry.cell().index()) + " leads to a solution.",
                new int[] {entry.cell().index()});
    }

    private Telling locked(Reason.Locked locked) {
        String opening =
                words.preface(locked.house()) + capital(words.fitsOnly(locked.house(), locked.bit(), locked.places()));
        List<Unit> shared = words.sightlines.housesJoining(locked.places(), step);
        boolean two = locked.places().length == 2;
        String ending = shared.isEmpty()
                ? ". " + seeing((two ? "both" : "them all") + words.sightlines.howSeen(locked.places(), step))
                : (two ? ", both " : ", all ")
                        + and(shared.stream().map(words::within).toList()) + ", so " + words.outcome(step) + ".";
        return Telling.of(opening + ending, locked.places());
    }

    private Telling naked(Reason.Naked subset) {
        return Telling.of(
                words.preface(subset.house()) + capital(words.within(subset.house())) + ", "
                        + and(words.cells(subset.cells()))
                        + " have only " + allOf(subset.digits()) + " among them, so they take those digits, and "
                        + words.outcome(step) + ".",
                subset.cells());
    }

    private Telling hidden(Reason.Hidden subset) {
        return Telling.of(
                words.preface(subset.house()) + capital(words.within(subset.house())) + ", the digits "
                        + allOf(subset.digits())
                        + " fit only in " + and(words.cells(subset.cells())) + ", so those cells hold nothing else: "
                        + words.outcome(step) + ".",
                subset.cells());
    }

    private Telling fish(Reason.Net fish) {
        int[] corners = fish.bases().stream()
                .flatMapToInt(line -> Arrays.stream(line.cells))
                .filter(cell -> (notes.marks[cell] & fish.bit()) != 0)
                .toArray();
        String digit = allOf(fish.bit());
        return Telling.of(
                "In " + words.houses(fish.bases()) + ", the " + digit + " fits only in " + words.houses(fish.covers())
                        + ". That uses up the " + digit + " of each of those, so " + words.outcome(step) + ".",
                corners);
    }

    private Telling turbot(Reason.Turbot turbot) {
        Reason.Conjugate first = turbot.first();
        Reason.Conjugate second = turbot.second();
        return Telling.of(
                words.fitsOnly(first.house(), turbot.bit(), ends(first)) + ", and " + words.within(second.house())
                        + " only in " + or(words.cells(ends(second))) + ". " + words.cell(first.base()) + " and "
                        + words.cell(second.base()) + " see each other and cannot both be " + allOf(turbot.bit())
                        + ", so "
                        + words.cell(first.tip()) + " or " + words.cell(second.tip()) + " must be. " + seeing("both"),
                ends(first),
                ends(second));
    }

    private Telling pivot(Reason.Pivot wing) {
        boolean pivotToo = (notes.marks[wing.pivot()] & wing.bit()) != 0;
        String digit = allOf(wing.bit());
        int[] cells = {wing.pivot(), wing.first(), wing.second()};
        return Telling.of(
                words.cell(wing.pivot()) + " is " + anyOf(notes.marks[wing.pivot()]) + ". If it is "
                        + forces(wing.first(), wing.bit())
                        + ", and if it is " + forces(wing.second(), wing.bit()) + ". So "
                        + or(words.cells(pivotToo ? cells : Arrays.copyOfRange(cells, 1, 3))) + " is " + digit + ". "
                        + seeing(pivotToo ? "all three" : "both"),
                cells);
    }

    private String forces(int cell, int bit) {
        return allOf(notes.marks[cell] & ~bit) + ", " + words.withCandidates(cell) + " is " + allOf(bit);
    }

    private Telling bridge(Reason.Bridge wing) {
        int pair = notes.marks[wing.first()];
        int[] cells = {wing.first(), wing.second()};
        return Telling.of(
                and(words.cells(cells)) + " are each " + anyOf(pair) + ". They cannot both be "
                        + allOf(wing.bridgeBit())
                        + ", because " + words.fitsOnly(wing.bridge().house(), wing.bridgeBit(), ends(wing.bridge()))
                        + ", and they would block both places. So one of them is " + allOf(pair & ~wing.bridgeBit())
                        + ". "
                        + seeing("both"),
                cells,
                ends(wing.bridge()));
    }

    private Telling colours(Reason.Colours colours) {
        String digit = allOf(colours.bit());
        return Telling.of(
                "Follow the houses in which " + digit + " has only two places, and colour those places in turn. Either "
                        + digit + " is in " + and(words.cells(colours.one())) + ", or it is in "
                        + and(words.cells(colours.other())) + ". " + seeing("a cell of each colour"),
                colours.one(),
                colours.other());
    }

    private String seeing(String what) {
        return words.outcome(step) + ", as " + (step.strikes().size() == 1 ? "it sees " : "each sees ") + what + ".";
    }

    private static int[] ends(Reason.Conjugate pair) {
        return new int[] {pair.base(), pair.tip()};
    }
}
