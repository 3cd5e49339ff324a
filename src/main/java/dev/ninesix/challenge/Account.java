package dev.ninesix.challenge;

/** Who a player is to an OpenID Connect issuer. */
public record Account(String issuer, String subject) {
    /** The limit that OpenID Connect sets. */
    public static final int LONGEST_SUBJECT = 255;
}
