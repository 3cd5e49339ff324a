package dev.ninesix.challenge;

import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;

/** A player was shown some of an open challenge's solution. It is no part of an attempt, since it may come before one. */
@Entity
class HelpGiven {
    @EmbeddedId
    AttemptKey key;
}
