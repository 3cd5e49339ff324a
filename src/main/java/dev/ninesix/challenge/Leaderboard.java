package dev.ninesix.challenge;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a leaderboard, fastest first.
 *
 * @param next absent on the last page
 * @param own the viewer's line, on whichever page it is
 */
public record Leaderboard(
        List<Standing> standings,
        @Nullable Place next,
        @Nullable Standing own) {}
