package dev.ninesix.challenge;

import io.quarkus.arc.Arc;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Query;
import java.util.List;
import java.util.stream.IntStream;

/** Plain SQL, for what a test sets up or checks behind the service's back. */
public final class Rows {
    private Rows() {}

    public static void update(String sql, Object... values) {
        QuarkusTransaction.requiringNew().run(() -> query(sql, values).executeUpdate());
    }

    public static List<?> select(String sql, Object... values) {
        return QuarkusTransaction.requiringNew().call(() -> query(sql, values).getResultList());
    }

    private static Query query(String sql, Object... values) {
        Query query = Arc.container().instance(EntityManager.class).get().createNativeQuery(sql);
        IntStream.range(0, values.length).forEach(i -> query.setParameter(i + 1, values[i]));
        return query;
    }
}
