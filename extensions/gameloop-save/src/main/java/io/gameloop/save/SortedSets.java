package io.gameloop.save;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import com.fasterxml.jackson.databind.type.CollectionType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes each set with its items sorted, for checks. The order of {@code Set.of}, and of a {@code
 * HashSet} of enums, changes from one JVM to the next, and would pass for a divergence.
 */
final class SortedSets extends BeanSerializerModifier {
  private static final long serialVersionUID = 1L;

  @Override
  @SuppressWarnings("unchecked") // Jackson gives a serializer only the type that it was made for.
  public JsonSerializer<?> modifyCollectionSerializer(
      SerializationConfig config,
      CollectionType type,
      BeanDescription bean,
      JsonSerializer<?> usual) {
    return type.isTypeOrSubTypeOf(Set.class) ? new Sorting((JsonSerializer<Object>) usual) : usual;
  }

  private static final class Sorting extends JsonSerializer<Object>
      implements ContextualSerializer {
    private final JsonSerializer<Object> usual;

    Sorting(JsonSerializer<Object> usual) {
      this.usual = usual;
    }

    @Override
    @SuppressWarnings("unchecked") // As above.
    public JsonSerializer<?> createContextual(SerializerProvider provider, BeanProperty property)
        throws JsonMappingException {
      return new Sorting(
          (JsonSerializer<Object>) provider.handlePrimaryContextualization(usual, property));
    }

    @Override
    public void serialize(Object set, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      byte[] unsorted =
          Json.toBytes(to -> usual.serialize(set, to.setCodec(out.getCodec()), provider));
      JsonNode tree = new JsonText(unsorted).toTree();
      if (tree instanceof ArrayNode array) {
        List<Map.Entry<String, JsonNode>> items = new ArrayList<>();
        array.forEach(item -> items.add(Map.entry(item.toString(), item)));
        items.sort(Map.Entry.comparingByKey());
        array.removeAll();
        items.forEach(item -> array.add(item.getValue()));
      }
      tree.serialize(out, provider);
    }

    @Override
    public void serializeWithType(
        Object set, JsonGenerator out, SerializerProvider provider, TypeSerializer types)
        throws IOException {
      serialize(set, out, provider); // A check is compared, and never turned back into objects.
    }
  }
}
