package dev.wits.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What the benchmarks claim, apart from time. */
class SidesTest {
    private static final int AGENTS = 101;

    @ParameterizedTest
    @CsvSource({
        "GUARD, GUARD_GDX",
        "GUARD, GUARD_BLACKBOARD",
        "GUARD, GUARD_BY_HAND",
        "MACHINE, MACHINE_STATELESS",
        "UTILITY, UTILITY_BY_HAND",
        "PICKER, PICKER_BY_HAND"
    })
    void bothSidesComputeTheSame(Contender wits, Contender peer) {
        List<?> states = wits.play(AGENTS, 1000).states();

        assertThat(Set.copyOf(states)).hasSize(AGENTS);
        assertThat(peer.play(AGENTS, 1000).states()).isEqualTo(states);
    }

    @Test
    void sidesThatDisagreeAreNotTimed() {
        assertThatThrownBy(() -> Contender.UTILITY.requireSameAs(3, Contender.PICKER_BY_HAND))
                .hasMessageStartingWith("Agent 0 ends as");
    }

    @ParameterizedTest
    @EnumSource(names = {"GUARD", "GUARD_BLACKBOARD", "MACHINE", "UTILITY", "PICKER"})
    void aSteadyTickAllocatesNothing(Contender side) {
        assertThat(MemoryMeter.allocatedInATick(side, AGENTS)).isZero();
    }
}
