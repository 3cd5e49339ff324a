package dev.ninesix.challenge;

/** Who a player is to an OpenID Connect issuer. */
public record Account(String issuer, String subject) {
    /** As OpenID Connect allows. */
    public static final int LONGEST_SUBJECT = 255;
}
