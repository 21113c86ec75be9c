package dev.wits.protocol;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.io.ByteArrayOutputStream;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One direction of the protocol: a JSON object on each line, told apart by its {@code type}.
 *
 * @param <M> the messages that travel this way
 */
public final class MessageCodec<M> {
    /** Goes up only when a change would break a client. New fields and new types of message do not. */
    public static final int VERSION = 1;

    /** How often a debugger shows that it is still there. */
    public static final Duration HEARTBEAT = Duration.ofMillis(500);

    /** How long a game bears with a silent debugger. */
    public static final Duration SILENCE = Duration.ofSeconds(4);

    /**
     * The bytes of reports that each end's socket holds. The system's own megabytes would let a fast game get seconds
     * ahead of its debugger, so that a pause came that late.
     */
    public static final int SOCKET_BUFFER = 256 << 10;

    /** From the debugger to the game. */
    public static final MessageCodec<Request> REQUESTS = new MessageCodec<>(Request.class, 16);

    /** From a stranger to the game, who is given less room. */
    public static final MessageCodec<Request> HELLO = new MessageCodec<>(Request.class, 1);

    /** From the game to the debugger. */
    public static final MessageCodec<Report> REPORTS = new MessageCodec<>(Report.class, 64);

    private static final int CHUNK = 1024;

    private final Class<M> family;
    private final Map<String, Class<?>> types;
    private final int megabytes;

    private MessageCodec(Class<M> family, int megabytes) {
        this.family = family;
        this.types = Arrays.stream(family.getPermittedSubclasses())
                .collect(Collectors.toUnmodifiableMap(MessageCodec::nameOf, type -> type));
        this.megabytes = megabytes;
    }

    private static String nameOf(Class<?> type) {
        String name = type.getSimpleName();
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    /** Writes a message, and flushes. */
    public void write(OutputStream out, M message) throws IOException {
        writeLine(out, encode(message));
    }

    /** Writes a message and flushes, or throws {@link BadMessage} and writes nothing if it would be too long to read. */
    public void writeReadable(OutputStream out, M message) throws IOException {
        byte[] line = encode(message);
        checkLength(line.length);
        writeLine(out, line);
    }

    /** The type comes first, so that a reader need not look for it. */
    private byte[] encode(M message) throws IOException {
        byte[] fields = ProtocolJson.MAPPER.writeValueAsBytes(message);
        String comma = fields[1] == '}' ? "" : ",";
        byte[] start = ("{\"type\":\"" + nameOf(message.getClass()) + '"' + comma).getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(start.length + fields.length - 1)
                .put(start)
                .put(fields, 1, fields.length - 1)
                .array();
    }

    private static void writeLine(OutputStream out, byte[] line) throws IOException {
        out.write(line);
        out.write('\n');
        out.flush();
    }

    private void checkLength(int bytes) throws BadMessage {
        if (bytes > megabytes << 20) {
            throw new BadMessage("A message is longer than the limit of " + megabytes + " MB.");
        }
    }

    /**
     * Waits for the next message on a buffered stream.
     *
     * @return nothing if the message is of a type that this release does not know
     * @throws EOFException if the other side has closed the connection
     * @throws BadMessage if the line is too long or is no message
     */
    public Optional<M> read(InputStream in) throws IOException {
        byte[] line = readLine(in);
        Class<?> type = types.get(typeOf(line, true));
        if (type == null) {
            typeOf(line, false);
            return Optional.empty();
        }
        try {
            return Optional.of(family.cast(ProtocolJson.MAPPER.readValue(line, type)));
        } catch (JsonProcessingException | CharConversionException wrongFields) {
            // A line that is no JSON at all is said to be that.
            typeOf(line, false);
            List<String> fields = Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getName)
                    .toList();
            throw new BadMessage(
                    "A \"" + nameOf(type) + "\" message lacks a field, or has one of the wrong type. Its fields are "
                            + String.join(", ", fields) + ".");
        }
    }

    /** Goes through the line, or only as far as its type, without keeping it: a tree of its JSON could be many times as large. */
    private static String typeOf(byte[] line, boolean stopsThere) throws BadMessage {
        String type = null;
        try (JsonParser parser = ProtocolJson.MAPPER.createParser(line)) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    boolean isType = parser.currentName().equals("type");
                    type = parser.nextToken() == JsonToken.VALUE_STRING && isType ? parser.getText() : type;
                    if (type != null && stopsThere) {
                        return type;
                    }
                    parser.skipChildren();
                }
            }
            parser.skipChildren();
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "more follows the value");
            }
        } catch (IOException notJson) {
            throw new BadMessage("A line is not JSON. Send one JSON object on each line, in UTF-8.");
        }
        if (type == null) {
            throw new BadMessage("A message has no \"type\". Send an object such as {\"type\":\"continue\"}.");
        }
        return type;
    }

    /** It takes nothing beyond the line: a stream that cannot go back is read a byte at a time. */
    private byte[] readLine(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        byte[] chunk = new byte[in.markSupported() ? CHUNK : 1];
        while (true) {
            in.mark(chunk.length);
            int read = in.read(chunk, 0, Math.max(1, Math.min(chunk.length, in.available())));
            if (read < 0) {
                throw new EOFException("The connection was closed.");
            }
            int end = 0;
            while (end < read && chunk[end] != '\n') {
                end++;
            }
            checkLength(line.size() + end);
            line.write(chunk, 0, end);
            if (end + 1 < read) {
                in.reset();
                in.skipNBytes(end + 1L);
            }
            if (end < read) {
                return line.toByteArray();
            }
        }
    }
}
