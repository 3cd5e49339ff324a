package dev.ninesix.document;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.BeanDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.util.NameTransformer;
import com.fasterxml.jackson.databind.util.TokenBufferReadContext;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Slugged;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Binds JSON to records through Jackson. Each value is read as a {@link Field}, so that a {@link Refusal} points at its
 * cause. A component is required if it is primitive or marked so; any other is null when it is left out.
 */
public final class Binder {
    private final ObjectMapper json;

    /** Records, lists, enums by their slugs, numbers, truth values and text need no reading of the caller's. */
    public Binder(Reading<?>... readings) {
        SimpleModule module = new SimpleModule().setDeserializerModifier(new Strictness());
        Stream.concat(
                        Stream.of(
                                new Reading<>(int.class, Field::integer),
                                new Reading<>(Integer.class, Field::integer),
                                new Reading<>(Double.class, Field::number),
                                new Reading<>(Boolean.class, Field::bool),
                                new Reading<>(String.class, Field::text),
                                new Reading<>(Field.class, field -> field)),
                        Stream.of(readings))
                .forEach(reading -> reading.addTo(module));
        json = new ObjectMapper().registerModule(module);
    }

    public <T> T bind(Field input, Class<T> type) {
        input.expect(input.isPresent(), "an object");
        try {
            return json.readerFor(type).withAttribute(Field.class, input).readValue(input.parser());
        } catch (IOException failure) {
            throw failure.getCause() instanceof Refusal refusal ? refusal : new UncheckedIOException(failure);
        }
    }

    /** The fields of a record's object, with those of an unwrapped component in its place. */
    public static List<RecordComponent> fieldsOf(Class<?> type) {
        return Stream.of(type.getRecordComponents())
                .flatMap(part -> part.getAccessor().isAnnotationPresent(JsonUnwrapped.class)
                        ? fieldsOf(part.getType()).stream()
                        : Stream.of(part))
                .toList();
    }

    /** The value that the parser stands at. */
    private static Field current(JsonParser parser, DeserializationContext context) {
        JsonStreamContext place = parser.getParsingContext();
        return at(parser.currentToken().isStructStart() ? place.getParent() : place, (Field)
                context.getAttribute(Field.class));
    }

    private static Field at(JsonStreamContext place, Field input) {
        if (place.inRoot()) {
            return input;
        }
        JsonStreamContext outer = place.getParent();
        if (place.inArray()) {
            return at(outer, input).item(place.getCurrentIndex());
        }
        // Jackson replays an unwrapped record's fields under levels that the input does not have. Those cannot be told
        // from real ones, so such a record may hold another only if that is unwrapped too.
        while (outer instanceof TokenBufferReadContext) {
            outer = outer.getParent();
        }
        return at(outer, input).get(place.getCurrentName());
    }

    /** The deserialiser of one type. */
    public static class Reading<T> extends JsonDeserializer<T> {
        private final Class<T> type;
        private final Function<Field, T> reader;

        public Reading(Class<T> type, Function<Field, T> reader) {
            this.type = type;
            this.reader = reader;
        }

        @Override
        public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            Field field = current(parser, context);
            parser.skipChildren();
            return reader.apply(field);
        }

        private void addTo(SimpleModule module) {
            module.addDeserializer(type, this);
        }
    }

    private static final class Strictness extends BeanDeserializerModifier {
        private static final long serialVersionUID = 1L;

        /** Jackson would look for unknown fields last, and so report a misspelt one as missing. */
        @Override
        public JsonDeserializer<?> modifyDeserializer(
                DeserializationConfig config, BeanDescription bean, JsonDeserializer<?> usual) {
            if (!(usual instanceof BeanDeserializer)) {
                return usual;
            }
            List<RecordComponent> fields = fieldsOf(bean.getBeanClass());
            List<String> known = fields.stream().map(RecordComponent::getName).toList();
            List<String> required = fields.stream()
                    .filter(Strictness::isRequired)
                    .map(RecordComponent::getName)
                    .toList();
            JsonIgnoreProperties ignoring = bean.getClassAnnotations().get(JsonIgnoreProperties.class);
            List<String> ignored = ignoring == null ? List.of() : List.of(ignoring.value());
            return new Checked(usual, object -> {
                object.object(known, ignored);
                required.stream().map(object::get).forEach(field -> field.expect(field.isPresent(), "a value"));
            });
        }

        @Override
        public JsonDeserializer<?> modifyCollectionDeserializer(
                DeserializationConfig config, CollectionType type, BeanDescription bean, JsonDeserializer<?> usual) {
            return new Checked(usual, list -> list.items().forEach(item -> item.expect(item.isPresent(), "a value")));
        }

        @Override
        public JsonDeserializer<?> modifyEnumDeserializer(
                DeserializationConfig config, JavaType type, BeanDescription bean, JsonDeserializer<?> usual) {
            List<Slugged> known = List.of((Slugged[]) type.getRawClass().getEnumConstants());
            return new Reading<>(Slugged.class, name -> name.oneOf(known));
        }

        private static boolean isRequired(RecordComponent field) {
            JsonProperty property = field.getAccessor().getAnnotation(JsonProperty.class);
            return field.getType().isPrimitive() || (property != null && property.required());
        }
    }

    private static final class Checked extends DelegatingDeserializer {
        private static final long serialVersionUID = 1L;

        private final transient Consumer<Field> check;

        Checked(JsonDeserializer<?> usual, Consumer<Field> check) {
            super(usual);
            this.check = check;
        }

        @Override
        protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> usual) {
            return new Checked(usual, check);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            Field field = current(parser, context);
            check.accept(field);
            try {
                return super.deserialize(parser, context);
            } catch (ValueInstantiationException failure) {
                // A record's own checks point from the record.
                if (failure.getCause() instanceof Refusal refusal) {
                    throw refusal.under(field.pointer());
                }
                throw failure;
            }
        }

        /** The outer record has checked its fields already. */
        @Override
        @SuppressWarnings("unchecked")
        public JsonDeserializer<Object> unwrappingDeserializer(NameTransformer names) {
            return (JsonDeserializer<Object>) _delegatee.unwrappingDeserializer(names);
        }
    }
}
