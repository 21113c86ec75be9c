package dev.wits.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageCodecTest {
    @Test
    void theManualShowsEveryRequestExactlyAsItIsWritten() throws IOException {
        assertThat(typesInManual("→ ", MessageCodec.REQUESTS)).containsOnly(Request.class.getPermittedSubclasses());
    }

    @Test
    void theManualShowsEveryReportExactlyAsItIsWritten() throws IOException {
        assertThat(typesInManual("← ", MessageCodec.REPORTS)).containsOnly(Report.class.getPermittedSubclasses());
    }

    @Test
    void unknownTypesAndFieldsAreSkipped() throws IOException {
        InputStream in = stream("{\"type\":\"rewind\"}\n{\"type\":\"follow\",\"agent\":3,\"zoom\":2}\r\n");
        assertThat(MessageCodec.REQUESTS.read(in)).isEmpty();
        assertThat(MessageCodec.REQUESTS.read(in)).contains(new Request.Follow(3));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "hello",
                "null",
                "[]",
                "{}",
                "{\"type\":7}",
                "{\"type\":\"pause\"} {}",
                "{\"type\":\"follow\"}",
                "{\"type\":\"hello\",\"version\":1}",
                "{\"type\":\"setBreakpoints\",\"breakpoints\":[null]}",
                "{\"type\":\"setBreakpoints\",\"breakpoints\":[{}]}"
            })
    void aLineThatIsNoMessageIsRefused(String line) {
        assertThatThrownBy(() -> MessageCodec.REQUESTS.read(stream(line + "\n")))
                .isInstanceOf(BadMessage.class);
    }

    @Test
    void aLineOverTheLimitIsRefusedByName() {
        assertThatThrownBy(() -> MessageCodec.HELLO.read(stream("x".repeat((1 << 20) + 1))))
                .isInstanceOf(BadMessage.class)
                .hasMessageContaining("1 MB");
        assertThatThrownBy(() -> MessageCodec.REQUESTS.read(stream("x".repeat((16 << 20) + 1))))
                .isInstanceOf(BadMessage.class)
                .hasMessageContaining("16 MB");
    }

    @Test
    void aLineCutShortIsTheEndOfTheConnection() {
        assertThatThrownBy(() -> MessageCodec.REQUESTS.read(stream("{\"type\":")))
                .isInstanceOf(EOFException.class);
    }

    @Property(seed = "1", tries = 200)
    void anyTextSurvivesTheTrip(@ForAll String text) throws IOException {
        Report log = new Report.Log(1, 0.05, "guard\n1", text);
        assertThat(MessageCodec.REPORTS.read(stream(written(MessageCodec.REPORTS, log))))
                .contains(log);
    }

    private static <M> List<Class<?>> typesInManual(String arrow, MessageCodec<M> wire) throws IOException {
        List<Class<?>> types = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of(System.getProperty("wits.root"), "docs", "protocol.md"))) {
            if (line.startsWith(arrow)) {
                String json = line.substring(arrow.length()) + "\n";
                M message = wire.read(stream(json)).orElseThrow();
                assertThat(written(wire, message)).isEqualTo(json);
                types.add(message.getClass());
            }
        }
        return types;
    }

    private static <M> String written(MessageCodec<M> wire, M message) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        wire.write(out, message);
        return out.toString(UTF_8);
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
