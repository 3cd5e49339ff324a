package dev.ninesix.challenge;

import jakarta.inject.Singleton;

/** The seeds of challenges, which nobody can work out without the secret. */
@Singleton
final class Seeds {
    private final ChallengeSettings settings;
    private final Secrets secrets;
    private final Sql sql;

    Seeds(ChallengeSettings settings, Secrets secrets, Sql sql) {
        this.settings = settings;
        this.secrets = secrets;
        this.sql = sql;
    }

    /** Longer than any seed that generate takes. May block on the database. */
    String of(String challengeName) {
        return "challenge:" + Secrets.sign(settings.secret().orElseGet(this::keptSecret), challengeName);
    }

    /** The first replica to need a secret makes it, and the others take that one. */
    private String keptSecret() {
        sql.update("insert into challenge_secret (secret) values (?) on conflict do nothing", secrets.next());
        return sql.first("select secret from challenge_secret", row -> row.getString("secret"))
                .orElseThrow();
    }
}
