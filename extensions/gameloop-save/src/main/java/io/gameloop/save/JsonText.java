package io.gameloop.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * One JSON value, kept as its UTF-8 text until its type is known. A tree would have to choose a
 * type for each number, and could round it.
 */
final class JsonText {
  private final byte[] bytes;
  private final int offset;
  private final int length;

  JsonText(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  JsonText(byte[] bytes, int offset, int length) {
    this.bytes = bytes;
    this.offset = offset;
    this.length = length;
  }

  int length() {
    return length;
  }

  byte[] toBytes() {
    return Arrays.copyOfRange(bytes, offset, offset + length);
  }

  void copyBytes(int from, byte[] to, int at, int count) {
    System.arraycopy(bytes, offset + from, to, at, count);
  }

  JsonParser parser() throws IOException {
    return Json.FACTORY.createParser(bytes, offset, length);
  }

  boolean hasSameBytes(JsonText other) {
    return ByteBuffer.wrap(bytes, offset, length)
        .equals(ByteBuffer.wrap(other.bytes, other.offset, other.length));
  }

  void copyTo(JsonGenerator out) throws IOException {
    copyTo(out, IntUnaryOperator.identity());
  }

  /** Copies the value, and gives each timer that it refers to a new number. */
  void copyTo(JsonGenerator out, IntUnaryOperator renumber) throws IOException {
    try (JsonParser in = parser()) {
      in.nextToken();
      copy(in, out, renumber);
    }
  }

  /** Copies the value that a parser has reached, with each number spelled as it is. */
  static void copy(JsonParser in, JsonGenerator out, IntUnaryOperator renumber) throws IOException {
    int depth = 0;
    do {
      JsonToken token = in.currentToken();
      if (token == JsonToken.VALUE_NUMBER_INT
          && TimerReferences.FIELD.equals(in.currentName())
          && in.getNumberType() == JsonParser.NumberType.INT) {
        out.writeNumber(renumber.applyAsInt(in.getIntValue()));
      } else if (token.isNumeric()) {
        out.writeNumber(in.getText());
      } else {
        out.copyCurrentEvent(in);
      }
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    } while (depth > 0 && in.nextToken() != null);
  }

  /** Returns a new tree whose numbers have lost nothing. */
  JsonNode toTree() {
    try (JsonParser in = parser()) {
      in.nextToken();
      return tree(in);
    } catch (IOException | NumberFormatException failure) {
      throw new SaveException("A stored value cannot be read: " + failure.getMessage(), failure);
    }
  }

  private static JsonNode tree(JsonParser in) throws IOException {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (in.currentToken()) {
      case START_OBJECT -> {
        ObjectNode object = nodes.objectNode();
        for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
          in.nextToken();
          object.set(name, tree(in));
        }
        yield object;
      }
      case START_ARRAY -> {
        ArrayNode array = nodes.arrayNode();
        while (in.nextToken() != JsonToken.END_ARRAY) {
          array.add(tree(in));
        }
        yield array;
      }
      case VALUE_NUMBER_INT ->
          switch (in.getNumberType()) {
            case INT -> nodes.numberNode(in.getIntValue());
            case LONG -> nodes.numberNode(in.getLongValue());
            default -> nodes.numberNode(in.getBigIntegerValue());
          };
      case VALUE_NUMBER_FLOAT -> {
        BigDecimal exact = in.getDecimalValue();
        boolean negativeZero = exact.signum() == 0 && in.getText().startsWith("-");
        yield negativeZero ? nodes.numberNode(-0.0) : DecimalNode.valueOf(exact);
      }
      case VALUE_STRING -> nodes.textNode(in.getText());
      case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(in.getBooleanValue());
      default -> nodes.nullNode();
    };
  }

  @Override
  public String toString() {
    return new String(bytes, offset, length, UTF_8);
  }
}
