package dev.ninesix.challenge;

import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.UUID;

/** Says which player signs in with an account. */
@Entity
@Table(name = "account")
class AccountRow {
    @EmbeddedId
    Account account;

    UUID playerId;
}
