package dev.ninesix.model;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every kind of constraint: the {@code KIND} of each record that implements {@link Constraint}. */
public final class Kinds {
    /** By slug. */
    public static final List<Kind> ALL = records(Constraint.class)
            .distinct()
            .map(Kinds::declaredIn)
            .sorted(Comparator.comparing(Kind::slug))
            .toList();

    /** The first field of each name. Fields of one name hold the same in every kind. */
    public static final List<KindField> FIELDS = List.copyOf(ALL.stream()
            .flatMap(kind -> kind.fields().stream())
            .collect(Collectors.toMap(KindField::name, field -> field, (first, later) -> first, TreeMap::new))
            .values());

    private static final Map<Class<?>, Kind> BY_RECORD = ALL.stream()
            .collect(Collectors.toUnmodifiableMap(kind -> kind.constructor().getDeclaringClass(), kind -> kind));

    private Kinds() {}

    static Kind of(Constraint constraint) {
        return Objects.requireNonNull(BY_RECORD.get(constraint.getClass()));
    }

    private static Stream<Class<?>> records(Class<?> type) {
        return type.isRecord()
                ? Stream.of(type)
                : Stream.of(type.getPermittedSubclasses()).flatMap(Kinds::records);
    }

    private static Kind declaredIn(Class<?> type) {
        try {
            return (Kind) type.getField("KIND").get(null);
        } catch (ReflectiveOperationException missing) {
            throw new IllegalStateException(type + " needs a KIND", missing);
        }
    }
}
