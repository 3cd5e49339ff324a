package dev.ninesix.challenge;

import dev.ninesix.library.IdGenerator;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.transaction.Transactional;
import java.util.Optional;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** Makes the seeds of challenges, which nobody can work out without the secret. */
@ApplicationScoped
class ChallengeSeeds implements PanacheRepositoryBase<ChallengeSeeds.ChallengeSecret, Boolean> {
    private final IdGenerator ids;

    ChallengeSeeds(IdGenerator ids) {
        this.ids = ids;
    }

    /** The secret for an operator who sets none. */
    @Entity(name = "ChallengeSecret")
    static class ChallengeSecret {
        @Id
        boolean onlyRow;

        String secret;
    }

    /** The seed is longer than any that generate takes, so generate cannot make the challenge. */
    @Transactional
    String seedOf(String challengeName, Optional<String> operatorsSecret) {
        String secret = operatorsSecret.orElseGet(this::storedSecret);
        return "challenge:" + new HmacUtils(HmacAlgorithms.HMAC_SHA_256, secret).hmacHex(challengeName);
    }

    /** The first replica to need a secret makes it, and the others take that one. */
    private String storedSecret() {
        getSession()
                .createNativeMutationQuery(
                        "insert into challenge_secret (secret) values (:secret) on conflict do nothing")
                .setParameter("secret", ids.nextSecret())
                .executeUpdate();
        return findAll().singleResult().secret;
    }
}
