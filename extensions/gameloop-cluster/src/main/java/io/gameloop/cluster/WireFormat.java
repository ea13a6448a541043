package io.gameloop.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gameloop.cluster.Message.Call;
import io.gameloop.cluster.Message.Command;
import io.gameloop.cluster.Message.Done;
import io.gameloop.cluster.Message.Draining;
import io.gameloop.cluster.Message.End;
import io.gameloop.cluster.Message.Ended;
import io.gameloop.cluster.Message.Event;
import io.gameloop.cluster.Message.Moved;
import io.gameloop.cluster.Message.Open;
import io.gameloop.cluster.Message.Payload;
import io.gameloop.cluster.Message.Probe;
import io.gameloop.cluster.Message.Progress;
import io.gameloop.cluster.Message.Read;
import io.gameloop.cluster.Message.Reason;
import io.gameloop.cluster.Message.Refused;
import io.gameloop.cluster.Message.Wake;
import java.io.ByteArrayOutputStream;
import java.io.NotSerializableException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import org.apache.pekko.serialization.SerializerWithStringManifest;

/**
 * Encodes a {@link Message} as the version, the kind, and then the fields in order. Numbers are
 * big-endian, and texts are UTF-8 after their length.
 *
 * <p>A later release may add fields at the end of a message, and new kinds, without raising the
 * version: this one ignores the first and drops the second.
 */
final class WireFormat extends SerializerWithStringManifest {
  static final int VERSION = 1;

  @Override
  public int identifier() {
    return 0x474c4f50; // "GLOP". Pekko keeps 0 to 40 for itself.
  }

  @Override
  public String manifest(Object message) {
    return "";
  }

  @Override
  public byte[] toBinary(Object message) {
    Output out = new Output();
    out.write(VERSION);
    if (message instanceof Wake m) {
      out.kind(1).text(m.room());
    } else if (message instanceof Open m) {
      out.kind(2).call(m);
    } else if (message instanceof End m) {
      out.kind(3).call(m);
    } else if (message instanceof Read m) {
      out.kind(4).call(m).text(m.key());
    } else if (message instanceof Command m) {
      out.kind(5).call(m).number(m.previous()).number(m.incarnation()).payload(m.payload());
    } else if (message instanceof Probe m) {
      out.kind(6).call(m).count(m.eventTypes().size());
      m.eventTypes().stream().sorted().forEach(out::text);
    } else if (message instanceof Progress m) {
      out.kind(7).text(m.room()).number(m.incarnation()).number(m.epoch());
      out.number(m.accepted()).number(m.handled()).number(m.stored()).write(m.resend() ? 1 : 0);
    } else if (message instanceof Done m) {
      out.kind(8).text(m.room()).number(m.number()).payload(m.payload());
    } else if (message instanceof Refused m) {
      out.kind(9).text(m.room()).number(m.number()).kind(m.reason().ordinal()).text(m.text());
    } else if (message instanceof Event m) {
      out.kind(10).text(m.room()).number(m.epoch()).payload(m.payload());
    } else if (message instanceof Moved m) {
      out.kind(11).text(m.room());
    } else if (message instanceof Ended m) {
      out.kind(12).text(m.room()).number(m.epoch());
    } else {
      out.kind(13).number(((Draining) message).node());
    }
    return out.toByteArray();
  }

  /** Pekko logs this exception and drops the message, but keeps the connection. */
  @Override
  public Message fromBinary(byte[] bytes, String manifest) throws NotSerializableException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    try {
      int version = in.get();
      if (version != VERSION) {
        throw new NotSerializableException(
            "The message has wire format " + version + ", but this node reads only " + VERSION);
      }
      return read(in.get(), in);
    } catch (BufferUnderflowException cutShort) {
      throw new NotSerializableException("The message is cut short");
    }
  }

  private static Message read(int kind, ByteBuffer in) throws NotSerializableException {
    return switch (kind) {
      case 1 -> new Wake(text(in));
      case 2 -> new Open(text(in), in.getLong(), in.getLong());
      case 3 -> new End(text(in), in.getLong(), in.getLong());
      case 4 -> new Read(text(in), in.getLong(), in.getLong(), text(in));
      case 5 ->
          new Command(
              text(in), in.getLong(), in.getLong(), in.getLong(), in.getLong(), payload(in));
      case 6 -> new Probe(text(in), in.getLong(), in.getLong(), texts(in));
      case 7 ->
          new Progress(
              text(in),
              in.getLong(),
              in.getLong(),
              in.getLong(),
              in.getLong(),
              in.getLong(),
              in.get() != 0);
      case 8 -> new Done(text(in), in.getLong(), payload(in));
      case 9 -> new Refused(text(in), in.getLong(), reason(in.get()), text(in));
      case 10 -> new Event(text(in), in.getLong(), payload(in));
      case 11 -> new Moved(text(in));
      case 12 -> new Ended(text(in), in.getLong());
      case 13 -> new Draining(in.getLong());
      default -> throw new NotSerializableException("The message is of the unknown kind " + kind);
    };
  }

  private static Reason reason(int ordinal) {
    Reason[] known = Reason.values();
    return ordinal >= 0 && ordinal < known.length ? known[ordinal] : Reason.BAD_CALL;
  }

  private static Payload payload(ByteBuffer in) {
    return new Payload(text(in), bytes(in));
  }

  private static Set<String> texts(ByteBuffer in) {
    Set<String> texts = new HashSet<>();
    for (int left = in.getInt(); left > 0; left--) {
      texts.add(text(in));
    }
    return texts;
  }

  private static String text(ByteBuffer in) {
    return new String(bytes(in), UTF_8);
  }

  private static byte[] bytes(ByteBuffer in) {
    int length = in.getInt();
    if (length < 0 || length > in.remaining()) {
      throw new BufferUnderflowException();
    }
    byte[] bytes = new byte[length];
    in.get(bytes);
    return bytes;
  }

  private static final class Output extends ByteArrayOutputStream {
    Output() {
      super(128);
    }

    Output kind(int kind) {
      write(kind);
      return this;
    }

    Output count(int value) {
      writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(value).array());
      return this;
    }

    Output number(long value) {
      writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(value).array());
      return this;
    }

    Output bytes(byte[] bytes) {
      count(bytes.length).writeBytes(bytes);
      return this;
    }

    Output text(String text) {
      return bytes(text.getBytes(UTF_8));
    }

    Output payload(Payload payload) {
      return text(payload.type()).bytes(payload.json());
    }

    Output call(Call call) {
      return text(call.room()).number(call.sender()).number(call.number());
    }
  }
}
