package dev.ninesix.library;

import jakarta.inject.Singleton;
import java.util.List;
import org.hibernate.Session;
import org.hibernate.query.CommonQueryContract;
import org.jspecify.annotations.Nullable;

/** Statements in plain SQL, with their values in the places ?1, ?2 and so on. They join the caller's transaction. */
@Singleton
public record Sql(Session session) {
    public <T> List<T> rows(Class<T> row, String query, Object... values) {
        return bound(session.createNativeQuery(query, row), values).list();
    }

    public boolean exists(String query, Object... values) {
        return !rows(Object.class, query, values).isEmpty();
    }

    /** Gives the number of rows that changed. */
    public int run(String statement, @Nullable Object... values) {
        return bound(session.createNativeMutationQuery(statement), values).executeUpdate();
    }

    private static <Q extends CommonQueryContract> Q bound(Q query, @Nullable Object... values) {
        for (int i = 0; i < values.length; i++) {
            query.setParameter(i + 1, values[i]);
        }
        return query;
    }
}
