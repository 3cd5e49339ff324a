package dev.ninesix.api.common;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ninesix.document.Binder;
import dev.ninesix.document.Field;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a query parameter as a body's field of its type is read, so that both are refused in the same words. */
@Provider
public final class QueryConverters implements ParamConverterProvider {
    private static final Binder BINDER = new Binder();
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?[0-9]{1,100}");
    private static final Pattern DECIMAL = Pattern.compile(WHOLE_NUMBER + "(\\.[0-9]{1,100})?");

    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        for (Annotation annotation : annotations) {
            if (annotation instanceof QueryParam parameter && type != String.class) {
                return new FieldConverter<>(parameter.value(), type);
            }
        }
        return null;
    }

    private record FieldConverter<T>(String name, Class<T> type) implements ParamConverter<T> {
        @Override
        public T fromString(String text) {
            Field field = Field.root(JsonNodeFactory.instance.objectNode().set(name, json(text)))
                    .get(name);
            return BINDER.bind(field, type);
        }

        @Override
        public String toString(T value) {
            return String.valueOf(value);
        }

        /** What does not spell its type stays text, for the field to refuse. */
        private JsonNode json(String text) {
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
}
