package dev.ninesix.api.signin;

import dev.ninesix.challenge.Account;
import io.quarkus.arc.Unremovable;
import jakarta.inject.Singleton;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.jwt.MalformedClaimException;
import org.jose4j.jwt.consumer.JwtContext;
import org.jose4j.jwt.consumer.Validator;
import org.jspecify.annotations.Nullable;

/** Quarkus runs this on each token that the issuer has signed. It gives the reason why one must not sign anyone in. */
@Singleton
@Unremovable
final class BearerTokenValidator implements Validator {
    @Override
    public @Nullable String validate(JwtContext token) throws MalformedClaimException {
        JwtClaims claims = token.getJwtClaims();
        if (claims.hasClaim("events")) {
            return "reports an event, such as a logout";
        }
        if (claims.hasClaim("cnf")) {
            return "is bound to a key, as by DPoP, and only bearer tokens are taken";
        }
        String subject = claims.getSubject();
        return subject == null || subject.isEmpty() || subject.length() > Account.LONGEST_SUBJECT
                ? "needs a subject of 1 to " + Account.LONGEST_SUBJECT + " characters"
                : null;
    }
}
