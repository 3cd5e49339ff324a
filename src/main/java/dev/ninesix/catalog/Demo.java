package dev.ninesix.catalog;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.Puzzle;
import java.util.List;

/** A short lesson: a puzzle, and the first steps of its solve. */
public record Demo(Puzzle puzzle, List<Step> steps) {
    public Demo {
        steps = List.copyOf(steps);
    }
}
