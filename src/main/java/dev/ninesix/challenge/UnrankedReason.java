package dev.ninesix.challenge;

import dev.ninesix.model.Slugged;

/** Why a solved attempt is on no leaderboard. Attempts store these slugs. */
public enum UnrankedReason implements Slugged {
    /** The player was shown some of the solution while the challenge was open. */
    HELP_USED,
    /** It was finished once the challenge had closed. */
    CHALLENGE_CLOSED,
    /** The time is below the floor. */
    TOO_FAST,
    /** The operator took the time off the leaderboard. */
    REMOVED,
    /** It was timed by the player's device. */
    OFFLINE,
    /** The player started again, having seen the puzzle. */
    REPLAY,
    /** The operator keeps this player off every leaderboard. */
    HIDDEN
}
