package dev.ninesix.api.http;

import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.reflect.Method;
import java.util.Objects;
import java.util.stream.Stream;

/** What the annotations of a resource method declare. */
record Route(String verb, String path, Cost cost, boolean onEventLoop) {
    static Route of(Method method) {
        String verb = Stream.of(method.getAnnotations())
                .map(annotation -> annotation.annotationType().getAnnotation(HttpMethod.class))
                .filter(Objects::nonNull)
                .findAny()
                .orElseThrow()
                .value();
        Path own = method.getAnnotation(Path.class);
        return new Route(
                verb,
                method.getDeclaringClass().getAnnotation(Path.class).value() + (own == null ? "" : own.value()),
                method.getAnnotation(RouteCost.class).value(),
                method.isAnnotationPresent(NonBlocking.class));
    }
}
