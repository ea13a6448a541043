package io.gameloop.save;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/**
 * Lays a save out for people. Each field of the outermost object begins a line, and so does each
 * object in an array. That gives a line to each saveable and each timer, at little cost in size.
 */
final class SaveLayout extends MinimalPrettyPrinter {
  private static final long serialVersionUID = 1L;
  private static final SerializedString[] INDENTS = new SerializedString[16];

  static {
    StringBuilder indent = new StringBuilder("\n");
    for (int depth = 0; depth < INDENTS.length; depth++) {
      INDENTS[depth] = new SerializedString(indent.toString());
      indent.append("  ");
    }
  }

  @Override
  public void writeStartObject(JsonGenerator out) throws IOException {
    JsonStreamContext context = out.getOutputContext();
    if (context.getParent().inArray()) {
      beginLine(out, context.getNestingDepth() - 1);
    }
    out.writeRaw('{');
  }

  @Override
  public void beforeObjectEntries(JsonGenerator out) throws IOException {
    if (isOutermost(out)) {
      beginLine(out, 1);
    }
  }

  @Override
  public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
    out.writeRaw(',');
    if (isOutermost(out)) {
      beginLine(out, 1);
    } else {
      out.writeRaw(' ');
    }
  }

  @Override
  public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
    out.writeRaw(':');
    out.writeRaw(' ');
  }

  @Override
  public void writeEndObject(JsonGenerator out, int entries) throws IOException {
    if (isOutermost(out)) {
      out.writeRaw("\n}\n");
    } else {
      out.writeRaw('}');
    }
  }

  private static boolean isOutermost(JsonGenerator out) {
    return out.getOutputContext().getNestingDepth() == 1;
  }

  private static void beginLine(JsonGenerator out, int depth) throws IOException {
    out.writeRaw(INDENTS[Math.min(depth, INDENTS.length - 1)]);
  }
}
