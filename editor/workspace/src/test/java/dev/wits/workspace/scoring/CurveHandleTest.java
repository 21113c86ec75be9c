package dev.wits.workspace.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.program.value.CurveShape;
import dev.wits.program.value.Point;
import dev.wits.schema.project.FixedCurve;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CurveHandleTest {
    static List<CurvePreset> presets() {
        return CurvePreset.ALL;
    }

    @ParameterizedTest
    @MethodSource("presets")
    void handlesLieOnTheCurveAndPuttingOneBackChangesNothing(CurvePreset preset) {
        FixedCurve curve = preset.curve();
        assertThat(CurveHandle.of(curve)).isNotEmpty().allSatisfy(handle -> {
            assertThat(handle.movedTo(handle.x(), handle.y())).isEqualTo(curve);
            if (curve.shape() != CurveShape.STEP) {
                assertThat(curve.apply(handle.x())).isCloseTo(handle.y(), within(1e-6));
            }
        });
    }

    @ParameterizedTest
    @MethodSource("presets")
    void theCurveFollowsAHandle(CurvePreset preset) {
        for (CurveHandle handle : CurveHandle.of(preset.curve())) {
            double y = handle.y() + (handle.y() > 0.5 ? -0.07 : 0.07);
            FixedCurve moved = handle.movedTo(preset.curve().shape() == CurveShape.STEP ? 0.3 : handle.x(), y);
            if (moved.shape() == CurveShape.STEP) {
                assertThat(List.of(moved.apply(0.29), moved.apply(0.3))).containsExactly(0.0, 1.0);
            } else {
                assertThat(moved.apply(handle.x())).isCloseTo(y, within(0.01));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("presets")
    void noRunOfDragsMakesANumberThatCannotBeWritten(CurvePreset preset) {
        Random random = new Random(7);
        FixedCurve curve = preset.curve();
        for (int i = 0; i < 300; i++) {
            List<CurveHandle> handles = CurveHandle.of(curve);
            curve = handles.get(random.nextInt(handles.size()))
                    .movedTo(random.nextDouble(-0.3, 1.3), random.nextDouble(-0.3, 1.3));
            assertThat(List.of(curve.m(), curve.k(), curve.b(), curve.c())).allMatch(number -> Math.abs(number) < 1e7);
        }
    }

    @Test
    void pointsKeepTheirOrderAndTheLastOneStays() {
        FixedCurve curve = CurveHandle.withPoint(FixedCurve.through(List.of(new Point(0.6, 1, 0))), 0.2, 0.5);

        assertThat(CurveHandle.of(curve).get(0).movedTo(0.9, 0).points())
                .containsExactly(new Point(0.6, 0, 0), new Point(0.6, 1, 0));
        assertThat(CurveHandle.withoutPoint(CurveHandle.withoutPoint(curve, 1), 0)
                        .points())
                .containsExactly(new Point(0.2, 0.5, 0));
    }
}
