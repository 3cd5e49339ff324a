package dev.ninesix.runtime;

import jakarta.persistence.PersistenceException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Makes a failure fit for the log. The driver's and Hibernate's messages may quote a statement or a row, and so a
 * solution or a player's name, and each exception around them repeats that.
 */
public final class DatabaseFaults {
    private static final int MAX_CAUSES = 16;

    /**
     * The classes of SQLSTATE that blame the server and not the statement: connection, read-only standby, login,
     * missing database, deadlock, resources, locks, shutdown and disk. The pool's own timeouts have none, and 99 is the
     * driver's for a login that the pool interrupted.
     */
    private static final Set<String> OUTAGES = Set.of("", "08", "25", "28", "3D", "40", "53", "55", "57", "58", "99");

    private DatabaseFaults() {}

    public static boolean isOutage(SQLException failure) {
        return OUTAGES.contains(stateClass(failure));
    }

    public static String stateClass(SQLException failure) {
        String state = Objects.requireNonNullElse(failure.getSQLState(), "");
        return state.length() < 2 ? "" : state.substring(0, 2);
    }

    /** The failure and its causes, outermost first. */
    public static List<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MAX_CAUSES)
                .toList();
    }

    /** One line. Of an outage it has the server's own first line, such as that the disk is full. */
    public static String describe(Throwable failure) {
        for (Throwable cause : causes(failure).reversed()) {
            if (cause instanceof SQLException sql) {
                String words = isOutage(sql) && sql.getNextException() == null
                        ? String.valueOf(sql.getMessage()).lines().findFirst().orElse("")
                        : sql.getClass().getName();
                return words + " (SQLSTATE " + sql.getSQLState() + ")";
            }
        }
        return isFromDatabase(failure) ? failure.getClass().getName() : failure.toString();
    }

    /** A failure from the database keeps its classes, states and stack traces, and any other stays as it is. */
    public static Throwable withoutValues(Throwable failure) {
        if (!isFromDatabase(failure)) {
            return failure;
        }
        Throwable copy = null;
        for (Throwable cause : causes(failure).reversed()) {
            String state = cause instanceof SQLException sql ? " (SQLSTATE " + sql.getSQLState() + ")" : "";
            copy = new Exception(cause.getClass().getName() + state, copy);
            copy.setStackTrace(cause.getStackTrace());
        }
        return Objects.requireNonNull(copy);
    }

    private static boolean isFromDatabase(Throwable failure) {
        return causes(failure).stream()
                .anyMatch(cause -> cause instanceof SQLException || cause instanceof PersistenceException);
    }
}
