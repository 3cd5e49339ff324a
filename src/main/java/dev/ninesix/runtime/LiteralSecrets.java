package dev.ninesix.runtime;

import io.smallrye.config.ConfigSourceInterceptor;
import io.smallrye.config.ConfigSourceInterceptorContext;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.Expressions;
import io.smallrye.config.Priorities;
import jakarta.annotation.Priority;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads secrets as they are written: a random one may hold what configuration would take for an expression. */
@Priority(LiteralSecrets.JUST_OUTSIDE_EXPANSION)
public final class LiteralSecrets implements ConfigSourceInterceptor {
    static final int JUST_OUTSIDE_EXPANSION = Priorities.LIBRARY + 301;

    private static final long serialVersionUID = 1L;
    private static final Pattern SECRET =
            Pattern.compile("(?i)(?:ninesix|quarkus)[._].*(?:password|secret|[._-]key|[._]username)");

    @Override
    public @Nullable ConfigValue getValue(ConfigSourceInterceptorContext context, String name) {
        return SECRET.matcher(name).matches()
                ? Expressions.withoutExpansion(() -> context.proceed(name))
                : context.proceed(name);
    }
}
