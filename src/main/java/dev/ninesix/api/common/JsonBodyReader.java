package dev.ninesix.api.common;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.ninesix.document.Field;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.function.Supplier;

/** Binds a body to a resource's record. A resource takes a supplier of one if it must first know who is calling, or if the record
 * also serves as a query, which Jakarta REST would otherwise fill it from. */
@Provider
@Consumes(MediaType.APPLICATION_JSON)
public final class JsonBodyReader implements MessageBodyReader<Object> {
    /** Providers are made before settings are read. */
    private final jakarta.inject.Provider<RequestBinder> binder;

    JsonBodyReader(jakarta.inject.Provider<RequestBinder> binder) {
        this.binder = binder;
    }

    @Override
    public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return type.isRecord() || type == Supplier.class;
    }

    @Override
    public Object readFrom(
            Class<Object> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, String> headers,
            InputStream body)
            throws IOException {
        byte[] json = body.readAllBytes();
        return generic instanceof ParameterizedType supplier
                ? (Supplier<?>) () -> bind(json, (Class<?>) supplier.getActualTypeArguments()[0])
                : bind(json, type);
    }

    private Object bind(byte[] json, Class<?> type) {
        Field body = Field.parse(json);
        boolean allDefaults = !body.isPresent() && type == GenerateRequest.class;
        return binder.get().bind(allDefaults ? Field.root(JsonNodeFactory.instance.objectNode()) : body, type);
    }
}
