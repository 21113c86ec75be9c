package dev.wits.runtime.engine.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveSizeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S | 2147483647 | a text of more than 64 MB, which is the limit
            L | 2147483647 | a list of more than 10,000,000 values, which is the limit
            M | 10000001   | a list of more than 10,000,000 values, which is the limit
            S | -1         | damaged or cut short
            L | -1         | damaged or cut short
            L | 10000000   | damaged or cut short
            """)
    void aLengthThatASaveClaimsIsNotBelieved(char tag, int length, String message) throws IOException {
        byte[] save = claiming(tag, length, 1);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> SaveFormat.read(save))
                .withMessageContaining(message);
    }

    @Test
    void listsInsideListsAddUp() throws IOException {
        byte[] save = claiming('L', 10_000_000, 5);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> SaveFormat.read(save))
                .withMessageContaining("more than 50,000,000 values, which is the limit");
    }

    @Test
    void textsAddUp() {
        SaveSize size = SaveSize.forReading();
        for (int i = 0; i < 16; i++) {
            size.addText(64 << 20);
        }

        assertThatIllegalArgumentException().isThrownBy(() -> size.addText(1)).withMessageContaining("1 GB");
    }

    @Test
    void whatCouldNotBeReadIsNotWritten() {
        assertThatIllegalStateException()
                .isThrownBy(() -> SaveFormat.write(Map.of("a", Collections.nCopies(10_000_001, true)), object -> null))
                .withMessageContaining("would hold a list of more than 10,000,000 values");
    }

    @Test
    void aTextThatRepeatsIsHeldOnce() {
        String text = "é".repeat(20_001);

        List<?> read = (List<?>) SaveFormat.read(SaveFormat.write(Map.of("a", List.of(text, text)), object -> null))
                .get("a");

        assertThat(read.get(0)).isEqualTo(text).isSameAs(read.get(1));
    }

    /** Returns a save that ends after it has claimed a length some times. */
    private static byte[] claiming(char tag, int length, int times) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(bytes))) {
            out.writeUTF("Wits save");
            out.writeInt(1);
            out.writeByte('M');
            out.writeInt(1);
            out.writeInt(0);
            for (int i = 0; i < times; i++) {
                out.writeByte(tag);
                out.writeInt(length);
            }
        }
        return bytes.toByteArray();
    }
}
