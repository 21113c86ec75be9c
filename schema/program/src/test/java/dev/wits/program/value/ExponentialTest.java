package dev.wits.program.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Reaches the function through the curves that use it. */
class ExponentialTest {
    @Test
    void aLogisticCurveOfAnySteepnessIsRightToTwelveDigits() {
        for (double steepness = -160; steepness <= 160; steepness += 0.037) {
            assertThat(CurveShape.LOGISTIC.apply(0, 1, steepness, 0, 0, List.of()))
                    .isCloseTo(1 / (1 + StrictMath.exp(5 * steepness)), withinPercentage(1e-10));
        }
    }

    @Test
    void theMiddleOfACurveIsExact() {
        assertThat(CurveShape.LOGISTIC.apply(0.5, 1, 1, 0, 0, List.of())).isEqualTo(0.5);
        assertThat(CurveShape.NORMAL.apply(0.5, 1, 1, 0, 0, List.of())).isEqualTo(1);
    }
}
