package dev.wits.cli.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
}
