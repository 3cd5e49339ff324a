package dev.ninesix.logic.words;

import dev.ninesix.logic.proof.Grounds;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.model.Cell;
import java.util.List;

/** A step in words, with the cells that the words are about and all that it rests on. */
public record Telling(Deduction step, String explanation, List<Cell> cells, Grounds grounds) {}
