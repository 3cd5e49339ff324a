package dev.ninesix.lesson;

import dev.ninesix.model.message.Message;
import java.util.List;

/**
 * The steps of a hint, and what to say before them.
 *
 * @param nudges where to look, then what to look for; none when there are no steps
 */
public record Move(List<Step> steps, List<Message> nudges) {
    public static final Move NONE = new Move(List.of(), List.of());

    public Move {
        steps = List.copyOf(steps);
        nudges = List.copyOf(nudges);
    }
}
