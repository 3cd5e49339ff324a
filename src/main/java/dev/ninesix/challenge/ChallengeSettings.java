package dev.ninesix.challenge;

import dev.ninesix.model.Puzzle;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;

/** What an operator can set for challenges and leaderboards. */
@ConfigMapping(prefix = "ninesix.challenge")
public interface ChallengeSettings {
    /** Mixed into every challenge's seed. When it is not set, one is made and kept in the database. */
    Optional<String> secret();

    /** No challenge that ended before this day is made. Those already stored are still served. */
    @WithDefault("2020-01-01")
    LocalDate earliestDate();

    /** A time is ranked only if it is at least this for each cell that the player had to fill. */
    @WithDefault("250ms")
    Duration floorPerCell();

    /** The shortest time that is ranked. */
    default Duration floor(Puzzle puzzle) {
        return floorPerCell().multipliedBy(puzzle.cellCount() - puzzle.givens().filledCount());
    }
}
