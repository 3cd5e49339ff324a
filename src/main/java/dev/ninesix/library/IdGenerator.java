package dev.ninesix.library;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.util.regex.Pattern;

/** Makes random ids, seeds and secrets. They cannot be guessed, and are safe to type or to put in a URL or a header. */
@Singleton
public final class IdGenerator {
    private static final String SYMBOLS = "0123456789abcdefghjkmnpqrstvwxyz";
    private static final int ID_LENGTH = 24;
    private static final int SEED_LENGTH = 16;
    private static final int SECRET_LENGTH = 52;
    private static final Pattern ID = Pattern.compile("[0-9a-z]{1,64}");

    private final SecureRandom random = new SecureRandom();

    /** Whether the text could be an id. Other text never reaches the database. */
    static boolean couldBeId(String text) {
        return ID.matcher(text).matches();
    }

    /** 120 random bits. */
    public String nextId() {
        return next(ID_LENGTH);
    }

    /** For a request that brings no seed. */
    public String nextSeed() {
        return next(SEED_LENGTH);
    }

    /** 260 random bits. */
    public String nextSecret() {
        return next(SECRET_LENGTH);
    }

    private String next(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        StringBuilder text = new StringBuilder(length);
        for (byte each : bytes) {
            text.append(SYMBOLS.charAt(each & (SYMBOLS.length() - 1)));
        }
        return text.toString();
    }
}
