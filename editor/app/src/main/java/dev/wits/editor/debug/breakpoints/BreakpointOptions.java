package dev.wits.editor.debug.breakpoints;

import dev.wits.diagram.paint.BreakpointStyle;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.protocol.message.BreakpointSpec.On;
import java.util.List;
import java.util.stream.Stream;

/**
 * When a breakpoint applies, and what it then does. A text that is "" asks for nothing.
 *
 * @param moments in the order of their kind; never empty
 * @param hits the hit from which on it applies
 */
record BreakpointOptions(boolean enabled, List<On> moments, String condition, int hits, String agent, String log) {
    static final BreakpointOptions PLAIN = new BreakpointOptions(true, List.of(On.START), "", 1, "", "");

    BreakpointOptions withEnabled(boolean wanted) {
        return new BreakpointOptions(wanted, moments, condition, hits, agent, log);
    }

    BreakpointOptions withMoments(List<On> wanted) {
        return new BreakpointOptions(enabled, wanted, condition, hits, agent, log);
    }

    BreakpointOptions withCondition(String wanted) {
        return new BreakpointOptions(enabled, moments, wanted.strip(), hits, agent, log);
    }

    BreakpointOptions withHits(int wanted) {
        return new BreakpointOptions(enabled, moments, condition, wanted, agent, log);
    }

    BreakpointOptions withAgent(String wanted) {
        return new BreakpointOptions(enabled, moments, condition, hits, wanted.strip(), log);
    }

    BreakpointOptions withLog(String wanted) {
        return new BreakpointOptions(enabled, moments, condition, hits, agent, wanted.strip());
    }

    /** Returns a plain breakpoint with these terms. */
    BreakpointSpec applyTo(BreakpointSpec plain) {
        return new BreakpointSpec(
                plain.node(),
                plain.variable(),
                plain.node() == null ? null : moments,
                condition.isEmpty() ? null : condition,
                hits > 1 ? hits : null,
                agent.isEmpty() ? null : agent,
                log.isEmpty() ? null : log);
    }

    BreakpointStyle dot() {
        if (!enabled) {
            return BreakpointStyle.OFF;
        }
        if (!log.isEmpty()) {
            return BreakpointStyle.LOGGING;
        }
        return condition.isEmpty() && hits <= 1 && agent.isEmpty()
                ? BreakpointStyle.PLAIN
                : BreakpointStyle.CONDITIONAL;
    }

    /** Sums up all but its moments, as "if ammo &lt; 3", "only guard-2" and so on. */
    Stream<String> phrases() {
        return Stream.of(
                        condition.isEmpty() ? "" : "if " + condition,
                        hits > 1 ? "from hit " + hits : "",
                        agent.isEmpty() ? "" : "only " + agent,
                        log.isEmpty() ? "" : "logs \"" + log + "\"")
                .filter(phrase -> !phrase.isEmpty());
    }
}
