package dev.ninesix.api.common;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ninesix.document.Binder;
import dev.ninesix.document.Field;
import jakarta.ws.rs.core.UriInfo;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import org.jspecify.annotations.Nullable;

/**
 * Binds the whole query string to a parameter that is a record, as if it were a body. Unlike a bean of parameters, that
 * refuses unknown and repeated names, and lets one record serve a GET and a POST.
 */
@Provider
public final class Queries implements ParamConverterProvider {
    /** The default that such a parameter needs, since Jakarta REST converts none that is absent. */
    public static final String WHOLE = "{}";

    /** Some libraries add this parameter to defeat caches. */
    private static final String CACHE_BUSTER = "_";

    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?[0-9]{1,100}");
    private static final Pattern DECIMAL = Pattern.compile(WHOLE_NUMBER + "(\\.[0-9]{1,100})?");

    private final jakarta.inject.Provider<RequestBinder> binder;

    Queries(jakarta.inject.Provider<RequestBinder> binder) {
        this.binder = binder;
    }

    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        if (!type.isRecord()) {
            return null;
        }
        Map<String, Class<?>> fields = Binder.fieldsOf(type).stream()
                .collect(Collectors.toMap(RecordComponent::getName, RecordComponent::getType));
        return new ParamConverter<>() {
            @Override
            public T fromString(String whole) {
                return binder.get().bind(object(CurrentRequestManager.get().getUriInfo(), fields), type);
            }

            @Override
            public String toString(T query) {
                return WHOLE;
            }
        };
    }

    /** An empty parameter counts as absent. A list is repeated, or separated by commas. */
    private static Field object(UriInfo uri, Map<String, Class<?>> fields) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        uri.getQueryParameters().forEach((name, values) -> {
            Class<?> type = fields.getOrDefault(name, String.class);
            List<JsonNode> given = values.stream()
                    .filter(value -> value != null && !value.isEmpty())
                    .distinct()
                    .flatMap(value -> type == List.class ? Stream.of(value.split(",", -1)) : Stream.of(value))
                    .map(value -> value(value, type))
                    .toList();
            if (given.size() == 1 && type != List.class) {
                object.set(name, given.getFirst());
            } else if (!given.isEmpty()) {
                object.putArray(name).addAll(given);
            }
        });
        object.remove(CACHE_BUSTER);
        return Field.root(object);
    }

    /** What does not spell its type stays text, for the binding to refuse. */
    private static JsonNode value(String text, Class<?> type) {
        if (type == Boolean.class && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))) {
            return BooleanNode.valueOf(Boolean.parseBoolean(text));
        }
        if (type == Double.class && DECIMAL.matcher(text).matches()) {
            return DoubleNode.valueOf(Double.parseDouble(text));
        }
        return type == Integer.class && WHOLE_NUMBER.matcher(text).matches()
                ? BigIntegerNode.valueOf(new BigInteger(text))
                : TextNode.valueOf(text);
    }
}
