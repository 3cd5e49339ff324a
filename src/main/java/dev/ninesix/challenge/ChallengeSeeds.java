package dev.ninesix.challenge;

import dev.ninesix.library.IdGenerator;
import dev.ninesix.library.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.Optional;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** Makes the seeds of challenges, which nobody can work out without the secret. */
@ApplicationScoped
class ChallengeSeeds {
    private final Sql sql;
    private final IdGenerator ids;

    ChallengeSeeds(Sql sql, IdGenerator ids) {
        this.sql = sql;
        this.ids = ids;
    }

    /** The seed is longer than any that generate takes, so generate cannot make the challenge. */
    @Transactional
    String seedOf(String challengeName, Optional<String> operatorsSecret) {
        String secret = operatorsSecret.orElseGet(this::storedSecret);
        return "challenge:" + new HmacUtils(HmacAlgorithms.HMAC_SHA_256, secret).hmacHex(challengeName);
    }

    /** For an operator who sets none. The first replica to need a secret makes it, and the others take that one. */
    private String storedSecret() {
        sql.run("insert into challenge_secret (secret) values (?1) on conflict do nothing", ids.nextSecret());
        return sql.rows(String.class, "select secret from challenge_secret").getFirst();
    }
}
