package dev.wits.runtime.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.engine.state.Floats;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FloatsTest {
    private final Random dice = new Random(1);

    @Test
    void aNumberOfUpToSixDigitsComesBackAsItWasWritten() {
        for (int i = 0; i < 2000; i++) {
            String written = dice.nextInt(-999_999, 1_000_000) + "e-" + dice.nextInt(12);
            assertThat(Floats.widen(Float.parseFloat(written))).isEqualTo(Double.parseDouble(written));
        }
    }

    @Test
    void everyFloatIsStillItself() {
        for (int i = 0; i < 2000; i++) {
            float any = Float.intBitsToFloat(dice.nextInt());
            assertThat(Float.compare((float) Floats.widen(any), any))
                    .as("%s", any)
                    .isZero();
        }
    }
}
