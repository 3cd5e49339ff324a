package dev.ninesix.book;

import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.message.Message;
import java.util.List;

/**
 * What a book says of a type where it first has one.
 *
 * @param remarks what a newcomer should know besides the rules that its pictures state
 * @param example a small puzzle of the type
 */
public record TypeGuide(List<Message> remarks, List<String> tips, Puzzle example, Board solution) {}
