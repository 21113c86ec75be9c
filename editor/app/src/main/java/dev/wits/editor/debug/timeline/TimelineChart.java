package dev.wits.editor.debug.timeline;

import dev.wits.diagram.paint.Tone;
import java.util.List;
import java.util.Optional;

/**
 * What one agent did over a history. It never changes.
 *
 * @param lanes one for each behaviour that chooses, outermost first, and last one for actions
 * @param plots one for each numeric variable, whose spans say its values
 */
public record TimelineChart(List<Lane> lanes, List<Lane> plots, List<Flag> flags) {
    static final TimelineChart EMPTY = new TimelineChart(List.of(), List.of(), List.of());

    /** Returns the name of the first variable that has changed, or else that of the first. */
    Optional<String> firstVaryingPlot() {
        return plots.stream()
                .filter(plot -> plot.spans().stream()
                        .anyMatch(span -> span.value() != plot.spans().get(0).value()))
                .findFirst()
                .or(() -> plots.stream().findFirst())
                .map(Lane::name);
    }

    /** Spans in order. */
    public record Lane(String name, Tone tone, List<Span> spans) {
        public Optional<Span> at(long tick) {
            return spans.stream()
                    .filter(span -> span.from() <= tick && tick <= span.to())
                    .findFirst();
        }
    }

    /**
     * The ticks, both included, through which something stayed the same.
     *
     * @param node the key of what was active, or ""
     * @param value what a variable held, or 0
     */
    public record Span(long from, long to, String text, String node, double value) {}

    /**
     * Something that happened at one tick.
     *
     * @param node the key of what it is about, or ""
     */
    public record Flag(long tick, Kind kind, String text, String node) {}

    /** The kinds of flag. Where several fall together, the later kind is the one that is seen. */
    public enum Kind {
        LOG,
        RELOAD,
        FAULT,
        COMMENT
    }
}
