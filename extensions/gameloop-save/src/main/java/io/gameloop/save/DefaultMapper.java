package io.gameloop.save;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.ser.impl.UnknownSerializer;
import com.fasterxml.jackson.databind.ser.std.BeanSerializerBase;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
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
                .setSerializerModifier(new HiddenState())
                .addAbstractTypeMapping(Set.class, LinkedHashSet.class) // It keeps the order.
                .addSerializer(
                    Class.class, new RefusedOnWrite(NO_CLASS_NAMES + "Use an enum or a string."))
                .addKeySerializer(
                    Class.class, new RefusedOnWrite(NO_CLASS_NAMES + "Use an enum or a string."))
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

  /** Refuses what Jackson would write as an object with its real content left out. */
  private static final class HiddenState extends BeanSerializerModifier {
    private static final long serialVersionUID = 1L;

    @Override
    public JsonSerializer<?> modifySerializer(
        SerializationConfig config, BeanDescription bean, JsonSerializer<?> usual) {
      Class<?> type = bean.getBeanClass();
      boolean byFields = usual instanceof BeanSerializerBase || usual instanceof UnknownSerializer;
      if (byFields && (type.isSynthetic() || type.isAnonymousClass())) {
        return new RefusedOnWrite(type.getName() + " is code, not data. Store a record instead.");
      }
      if (byFields && hasHiddenFields(type)) {
        return new RefusedOnWrite(
            "the fields of "
                + type.getName()
                + " cannot be read. Store plain values instead, or use SaveFormat.withMapper.");
      }
      return usual;
    }

    /** The JDK's classes, such as Random, are closed to reflection. */
    private static boolean hasHiddenFields(Class<?> type) {
      for (Class<?> each = type; each != null; each = each.getSuperclass()) {
        for (Field field :
            each.getName().startsWith("java.") ? each.getDeclaredFields() : new Field[0]) {

          if ((field.getModifiers() & (Modifier.STATIC | Modifier.PUBLIC | Modifier.TRANSIENT))
              == 0) {
            return true;
          }
        }
      }
      return false;
    }
  }

  private static final class RefusedOnWrite extends JsonSerializer<Object> {
    private final String why;

    RefusedOnWrite(String why) {
      this.why = why;
    }

    @Override
    public void serializeWithType(
        Object value, JsonGenerator out, SerializerProvider provider, TypeSerializer types)
        throws IOException {
      serialize(value, out, provider);
    }

    @Override
    public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      throw JsonMappingException.from(out, why);
    }
  }

  private static final class RefusedOnRead extends JsonDeserializer<Class<?>> {
    @Override
    public Class<?> deserialize(JsonParser in, DeserializationContext context) throws IOException {
      throw JsonMappingException.from(in, NO_CLASS_NAMES + "Use an enum or a string.");
    }
  }
}
