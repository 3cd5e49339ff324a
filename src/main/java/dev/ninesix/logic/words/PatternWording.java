package dev.ninesix.logic.words;

import static dev.ninesix.logic.words.Words.sentences;
import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.anyOf;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.proof.Grounds;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Words the steps that reason on houses and on cells that see each other. */
final class PatternWording {
    private final Words words;
    private final Absences absences;
    private final Deduction step;
    private final int[] known;

    PatternWording(Words words, Absences absences) {
        this.words = words;
        this.absences = absences;
        this.step = words.step;
        this.known = words.premises.known;
    }

    String tell(Reason.Pattern reason) {
        return switch (reason) {
            case Reason.OnlyPlace single -> onlyPlace(single.house(), placement());
            case Reason.OnlyDigit unused ->
                words.cell(placement().cell().index()) + " can only be "
                        + placement().value() + ": " + absences.ofCell();
            case Reason.Guess unused ->
                "No short argument forces a digit here, so this step is a trial: "
                        + placement().value() + " in "
                        + words.cell(placement().cell().index()) + " leads to a solution.";
            case Reason.Locked locked -> locked(locked);
            case Reason.Naked subset ->
                words.within(subset.house()) + ", " + and(words.cells(subset.cells())) + " have only "
                        + allOf(subset.digits()) + " among them, so they take those digits, and " + words.outcome();
            case Reason.Hidden subset ->
                words.within(subset.house()) + ", the digits " + allOf(subset.digits()) + " fit only in "
                        + and(words.cells(subset.cells())) + ", so those cells hold nothing else: " + words.outcome();
            case Reason.Net fish -> fish(fish);
            case Reason.Turbot turbot -> turbot(turbot);
            case Reason.Pivot wing -> pivot(wing);
            case Reason.Bridge wing -> bridge(wing);
            case Reason.Colours colours -> colours(colours);
            case Reason.AlmostLocked sets -> almostLocked(sets);
        };
    }

    private Entry placement() {
        return Objects.requireNonNull(step.placement());
    }

    private String onlyPlace(Unit house, Entry entry) {
        int bit = Digits.mask(entry.value());
        String why = absences.ofDigit(bit);
        return why.isEmpty()
                ? words.cell(entry.cell().index()) + " is the last empty cell of " + words.house(house)
                        + ", which lacks only " + entry.value()
                : words.fitsOnly(house, bit, new int[] {entry.cell().index()}) + why;
    }

    private String locked(Reason.Locked locked) {
        int[] places = words.unfilled(words.proof.places);
        List<String> shared = words.proof.houses.stream()
                .filter(house -> !house.equals(locked.house()) && house.members.containsAll(CellSet.of(places)))
                .map(words::within)
                .toList();
        boolean two = places.length == 2;
        String why = absences.ofDigit(locked.bit());
        return sentences(
                words.mustBe(locked.house(), locked.bit(), places) + (why.isEmpty() ? ", its only empty cells" : why),
                words.proof.joins(places, step.struckCells())
                        ? (two ? "both lie " : "they all lie ") + and(shared) + ", so " + words.outcome()
                        : seeing(two ? "both" : "them all"));
    }

    private String fish(Reason.Net fish) {
        String digit = allOf(fish.bit());
        String opening =
                "In " + words.houses(fish.bases()) + ", the " + digit + " fits only in " + words.houses(fish.covers());
        if (fish.fins().length == 0) {
            return sentences(opening, "that uses up the " + digit + " of each of those, so " + words.outcome());
        }
        boolean one = fish.fins().length == 1;
        return sentences(
                opening + ", and in the " + (one ? "fin " : "fins ") + and(words.cells(fish.fins())),
                "either " + (one ? "the" : "a") + " fin is " + digit + ", or those lines use up the " + digit + " of "
                        + words.houses(fish.covers()),
                seeing((one ? "the fin" : "every fin") + " and lies in one of those"));
    }

    private String turbot(Reason.Turbot turbot) {
        Reason.Conjugate first = turbot.first();
        Reason.Conjugate second = turbot.second();
        return sentences(
                words.fitsOnly(first.house(), turbot.bit(), ends(first)) + ", and " + words.within(second.house())
                        + " only in " + or(words.cells(ends(second))),
                words.cell(first.base()) + " and " + words.cell(second.base()) + " see each other and cannot both be "
                        + allOf(turbot.bit()) + ", so " + words.cell(first.tip()) + " or " + words.cell(second.tip())
                        + " must be",
                seeing("both"));
    }

    private String pivot(Reason.Pivot wing) {
        boolean pivotToo = (known[wing.pivot()] & wing.bit()) != 0;
        int[] holders = pivotToo
                ? new int[] {wing.pivot(), wing.first(), wing.second()}
                : new int[] {wing.first(), wing.second()};
        return sentences(
                words.cell(wing.pivot()) + " is " + anyOf(known[wing.pivot()]),
                "if it is " + forces(wing.first(), wing.bit()) + ", and if it is " + forces(wing.second(), wing.bit()),
                "so " + or(words.cells(holders)) + " is " + allOf(wing.bit()),
                seeing(pivotToo ? "all three" : "both"));
    }

    private String forces(int cell, int bit) {
        return allOf(known[cell] & ~bit) + ", " + words.cell(cell) + " (" + anyOf(known[cell]) + ") is " + allOf(bit);
    }

    private String bridge(Reason.Bridge wing) {
        int pair = wing.bridgeBit() | step.struckDigits();
        return sentences(
                words.cell(wing.first()) + " and " + words.cell(wing.second()) + " are each " + anyOf(pair),
                "they cannot both be " + allOf(wing.bridgeBit()) + ", because "
                        + words.fitsOnly(wing.bridge().house(), wing.bridgeBit(), ends(wing.bridge()))
                        + ", and they would block both places",
                "so one of them is " + allOf(step.struckDigits()),
                seeing("both"));
    }

    private String colours(Reason.Colours colours) {
        CellSet linked = new CellSet();
        List<String> pairs = new ArrayList<>();
        for (Grounds.ChainLink link : words.proof.links) {
            int[] ends = {link.from().cell().index(), link.to().cell().index()};
            linked.addAll(CellSet.of(ends));
            Arrays.sort(ends);
            colours.pairs().stream()
                    .filter(pair -> Arrays.equals(ends(pair), ends))
                    .findFirst()
                    .ifPresent(pair -> pairs.add(words.house(pair.house()) + " (" + or(words.cells(ends)) + ")"));
        }
        String digit = allOf(colours.bit());
        return sentences(
                "the " + digit + " has just two places in "
                        + and(pairs.stream().distinct().toList()),
                "colour those in turn: either " + digit + " is in "
                        + and(words.cells(CellSet.of(colours.one()).and(linked).toArray())) + ", or it is in "
                        + and(words.cells(
                                CellSet.of(colours.other()).and(linked).toArray())),
                seeing("a cell of each colour"));
    }

    private String almostLocked(Reason.AlmostLocked sets) {
        int[] both = IntStream.concat(
                        Arrays.stream(sets.first().cells()),
                        Arrays.stream(sets.second().cells()))
                .toArray();
        String digit = allOf(step.struckDigits());
        return sentences(
                almostLocked(sets.first()),
                almostLocked(sets.second()),
                "only one of the two can hold a " + allOf(sets.bit())
                        + ", as those places see each other, so the other holds all its other digits",
                "then " + digit + " is in " + or(words.cells(words.notes.having(both, step.struckDigits()))),
                seeing("each of those"));
    }

    private String almostLocked(Reason.Naked set) {
        return set.cells().length == 1
                ? words.cell(set.cells()[0]) + " is " + anyOf(set.digits())
                : words.within(set.house()) + ", " + and(words.terms(set.cells())) + " hold all but one of "
                        + allOf(set.digits());
    }

    private String seeing(String what) {
        return words.outcome() + ", as " + (step.strikes().size() == 1 ? "it sees " : "each sees ") + what;
    }

    private static int[] ends(Reason.Conjugate pair) {
        return new int[] {pair.base(), pair.tip()};
    }
}
