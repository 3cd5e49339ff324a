package dev.ninesix.challenge;

import jakarta.persistence.Embeddable;

/** Who a player is to an OpenID Connect issuer. */
@Embeddable
public record Account(String issuer, String subject) {
    /** The limit that OpenID Connect sets. */
    public static final int LONGEST_SUBJECT = 255;
}
