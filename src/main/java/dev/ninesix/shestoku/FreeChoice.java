package dev.ninesix.shestoku;

import dev.ninesix.lesson.Step;
import dev.ninesix.lesson.proof.Grounds;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Message;
import dev.ninesix.model.Technique;
import dev.ninesix.model.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A move where nothing is forced, made by counting: of the numbers with the most crowded digit, the one with the fewest partners goes where it costs least. */
public final class FreeChoice {
    private final HexNotes notes;
    private final HexNetwork network;
    private final int value;
    /** The digit with the least room to spare, if any two numbers left share one. */
    private final Optional<CrowdedDigit> crowded;

    FreeChoice(HexNotes notes) {
        this.notes = notes;
        network = notes.network();
        crowded = digits().filter(each -> each.numbersLeft(notes) > 1)
                .min(Comparator.comparingDouble(each -> (double) each.groups(notes).length / each.numbersLeft(notes)));
        value = Arrays.stream(notes.unplaced())
                .filter(each -> crowded.isEmpty()
                        || Bits.has(network.withDigit(crowded.get().digit()), each))
                .boxed()
                .min(Comparator.comparingInt(each -> notes.partnersLeft(each)))
                .orElseThrow();
    }

    public int number() {
        return network.number(value);
    }

    /** The hexagons that can take the number, the cheapest first. */
    public List<Integer> places() {
        return Arrays.stream(notes.places(value))
                .boxed()
                .sorted(Comparator.comparingInt(this::cost))
                .toList();
    }

    /** The notes as they would be with the number in this hexagon. */
    public HexNotes after(int cell) {
        HexNotes after = notes.copy();
        after.place(cell, value);
        return after;
    }

    /** Places the number. The refuted places have been shown to leave no solution. */
    public Step make(int cell, List<Integer> refuted) {
        List<Message> sentences = new ArrayList<>(List.of(
                opening(),
                new Message("shestoku.choice.awkward", Term.number(number()), Term.number(notes.partnersLeft(value)))));
        int cost = cost(cell);
        refuted.stream()
                .filter(other -> cost(other) < cost)
                .findFirst()
                .ifPresent(other -> sentences.add(refutation(other)));
        String key = cost == cost(places().getFirst()) ? "shestoku.choice.cheapest" : "shestoku.choice.costs";
        sentences.add(new Message(cost == 0 ? "shestoku.choice.free" : key, HexTerms.hexagon(cell), Term.number(cost)));
        notes.place(cell, value);
        List<Entry> placed = List.of(new Entry(new Cell(cell), number()));
        return new Step(Technique.TRIAL, sentences, Cell.listOf(cell), placed, List.of(), Grounds.NONE);
    }

    private Message opening() {
        return crowded.map(each -> new Message(
                        "shestoku.choice.crowded",
                        Term.number(each.numbersLeft(notes)),
                        Term.number(each.digit()),
                        Term.number(each.groups(notes).length)))
                .orElseGet(() -> new Message("shestoku.choice.open"));
    }

    private Message refutation(int cell) {
        HexNotes after = after(cell);
        return digits().filter(each -> each.overflows(after))
                .findFirst()
                .map(each -> new Message("shestoku.choice.overflow", HexTerms.hexagon(cell), Term.number(each.digit())))
                .orElseGet(() -> new Message("shestoku.choice.dead-end", HexTerms.hexagon(cell)));
    }

    private static Stream<CrowdedDigit> digits() {
        return IntStream.range(0, HexNetwork.DIGITS).mapToObj(CrowdedDigit::new);
    }

    private int cost(int cell) {
        return CountingPlayer.cost(notes, cell, value);
    }
}
