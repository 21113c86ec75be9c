package dev.wits.editor.stop;

import dev.wits.diagram.paint.Dot;
import dev.wits.protocol.message.Breakpoint;
import dev.wits.protocol.message.Breakpoint.On;
import java.util.List;
import java.util.stream.Stream;

/**
 * When a breakpoint applies, and what it then does. A text that is "" asks for nothing.
 *
 * @param moments in the order of their kind; never empty
 * @param hits the hit from which on it applies
 */
record Terms(boolean enabled, List<On> moments, String condition, int hits, String agent, String log) {
    static final Terms PLAIN = new Terms(true, List.of(On.START), "", 1, "", "");

    Terms withEnabled(boolean wanted) {
        return new Terms(wanted, moments, condition, hits, agent, log);
    }

    Terms withMoments(List<On> wanted) {
        return new Terms(enabled, wanted, condition, hits, agent, log);
    }

    Terms withCondition(String wanted) {
        return new Terms(enabled, moments, wanted.strip(), hits, agent, log);
    }

    Terms withHits(int wanted) {
        return new Terms(enabled, moments, condition, wanted, agent, log);
    }

    Terms withAgent(String wanted) {
        return new Terms(enabled, moments, condition, hits, wanted.strip(), log);
    }

    Terms withLog(String wanted) {
        return new Terms(enabled, moments, condition, hits, agent, wanted.strip());
    }

    /** Returns a plain breakpoint with these terms. */
    Breakpoint applyTo(Breakpoint plain) {
        return new Breakpoint(
                plain.node(),
                plain.variable(),
                plain.node() == null ? null : moments,
                condition.isEmpty() ? null : condition,
                hits > 1 ? hits : null,
                agent.isEmpty() ? null : agent,
                log.isEmpty() ? null : log);
    }

    Dot dot() {
        if (!enabled) {
            return Dot.OFF;
        }
        if (!log.isEmpty()) {
            return Dot.LOGGING;
        }
        return condition.isEmpty() && hits <= 1 && agent.isEmpty() ? Dot.PLAIN : Dot.CONDITIONAL;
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
