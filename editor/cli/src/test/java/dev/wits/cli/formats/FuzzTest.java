package dev.wits.cli.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The quick, seeded side of fuzzing. {@link Fuzzer} is the long one. */
class FuzzTest {
    private static final int RUNS = Integer.getInteger("wits.fuzz.runs", 100);

    @ParameterizedTest
    @EnumSource
    void everySeedIsTaken(Subject subject) throws IOException {
        for (byte[] seed : subject.seeds()) {
            assertThat(subject.read(seed)).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource
    void whatIsDamagedIsTakenOrRefusedAndNeverCrashes(Subject subject) {
        List<byte[]> seeds = subject.seeds();
        Slips slips = new Slips(1);
        for (int run = 0; run < RUNS; run++) {
            byte[] input = slips.in(seeds);
            assertThatCode(() -> subject.read(input)).as("run %d", run).doesNotThrowAnyException();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "stage":"[A-Z]+" | "stage":null
            "stage":"[A-Z]+" | "x":1
            "lines":.       | "lines":[null,
            """)
    void aRecordingEndsAtANullWhereNoneMayBe(String sound, String damaged) throws IOException {
        String recording = new String(Subject.RECORDING.seeds().get(1), UTF_8);

        assertThat(recording).containsPattern(sound);
        assertThat(Subject.RECORDING.read(recording.replaceAll(sound, damaged).getBytes(UTF_8)))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"status", "RUNNING", "inbox", "fields", "running"})
    void anAgentsSaveThatLacksAPartIsRefusedWhole(String part) throws IOException {
        String save = new String(Subject.SAVE.seeds().get(1), ISO_8859_1);
        byte[] damaged = save.replace(part, "x".repeat(part.length())).getBytes(ISO_8859_1);

        assertThat(Subject.SAVE.read(damaged)).isFalse();
    }

    @Test
    void whatATapeLeavesOutIsEmpty() throws IOException {
        String recording = new String(Subject.RECORDING.seeds().get(0), UTF_8);
        assertThat(recording).contains("\"answers\":[");

        assertThat(Subject.RECORDING.read(recording
                        .replace("\"answers\":[", "\"answers\":[{\"source\":\"WORLD\",\"name\":\"Markers\"},")
                        .getBytes(UTF_8)))
                .isTrue();
    }
}
