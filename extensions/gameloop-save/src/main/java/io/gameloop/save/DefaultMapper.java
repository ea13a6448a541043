package io.gameloop.save;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the mapper of {@link SaveFormat#defaults}. Its settings are part of the stored formats. */
final class DefaultMapper {
  private static final String NO_CLASS_NAMES = "a save names no Java class to load. ";

  private DefaultMapper() {}

  static ObjectMapper create() {
    return JsonMapper.builder()
        // A state is its fields. A getter such as isAlive() would be written, but never read back.
        .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
        .visibility(PropertyAccessor.GETTER, JsonAutoDetect.Visibility.NONE)
        .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
        .visibility(PropertyAccessor.SETTER, JsonAutoDetect.Visibility.NONE)
        .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
        .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
        .disable(SerializationFeature.WRITE_DURATIONS_AS_TIMESTAMPS)
        .enable(SerializationFeature.WRITE_DATES_WITH_ZONE_ID)
        .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
        // Each of these would otherwise turn a mistake into a zero or a rounded number.
        .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
        .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
        .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
        .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
        .annotationIntrospector(new Annotations())
        .addModule(new Jdk8Module())
        .addModule(new JavaTimeModule())
        .addModule(
            new SimpleModule("gameloop-save-defaults")
                .addAbstractTypeMapping(Set.class, LinkedHashSet.class) // It keeps the order.
                .addSerializer(Class.class, new RefusedOnWrite())
                .addKeySerializer(Class.class, new RefusedOnWrite())
                .addDeserializer(Class.class, new RefusedOnRead()))
        .build();
  }

  private static final class Annotations extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1L;

    /** Every field is written, since a missing one is refused. */
    @Override
    public JsonInclude.Value findPropertyInclusion(Annotated annotated) {
      return JsonInclude.Value.empty();
    }

    @Override
    public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(
        MapperConfig<?> config, Annotated annotated) {
      JsonTypeInfo.Value info = super.findPolymorphicTypeInfo(config, annotated);
      if (info != null
          && (info.getIdType() == JsonTypeInfo.Id.CLASS
              || info.getIdType() == JsonTypeInfo.Id.MINIMAL_CLASS)) {
        throw new IllegalArgumentException(
            NO_CLASS_NAMES + "Use JsonTypeInfo.Id.NAME on " + annotated.getName() + ".");
      }
      return info;
    }
  }

  private static final class RefusedOnWrite extends JsonSerializer<Object> {
    @Override
    public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      throw JsonMappingException.from(out, NO_CLASS_NAMES + "Use an enum or a string.");
    }
  }

  private static final class RefusedOnRead extends JsonDeserializer<Class<?>> {
    @Override
    public Class<?> deserialize(JsonParser in, DeserializationContext context) throws IOException {
      throw JsonMappingException.from(in, NO_CLASS_NAMES + "Use an enum or a string.");
    }
  }
}
