package dev.wits.protocol.history;

import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.PendingDeliveries;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.TickRecord;
import dev.wits.protocol.message.WorldDrawing;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Estimates, generously, how many bytes a report takes in memory. */
final class ReportSize {
    private static final long OBJECT = 64;
    private static final long ITEM = 4 * OBJECT;

    private ReportSize() {}

    /** Returns 0 for the kinds of report that a history does not keep. */
    static long of(Report report) {
        if (report instanceof Report.Frame frame) {
            WorldDrawing world = frame.world();
            return ITEM
                    + (world == null
                            ? 0
                            : sum(world.shapes(), ReportSize::of)
                                    + OBJECT * world.kept().size())
                    + sum(frame.minds(), ReportSize::of);
        }
        if (report instanceof Report.Sources sources) {
            return ITEM
                    + sum(sources.files(), file -> of(file.text()))
                    + of(sources.palette().text());
        }
        if (report instanceof Report.Agents list) {
            return ITEM + sum(list.agents(), agent -> OBJECT + of(agent.name()) + of(agent.behavior()));
        }
        if (report instanceof Report.Reloaded reload) {
            return ITEM + sum(reload.notes(), ReportSize::of);
        }
        if (report instanceof Report.Log line) {
            return ITEM + of(line.message());
        }
        return report instanceof Report.Fault fault ? ITEM + of(fault.message()) : 0;
    }

    private static long of(Shape shape) {
        return ITEM + shape.points().size() * OBJECT / 2 + of(shape.text());
    }

    private static long of(AgentUpdate mind) {
        return OBJECT
                + (mind.tapes() == null ? 0 : sum(mind.tapes(), ReportSize::of))
                + (mind.pending() == null ? 0 : sum(mind.pending().events(), ReportSize::of))
                + sum(
                        mind.nodes(),
                        node -> ITEM
                                + sum(node.calls(), ReportSize::of)
                                + (node.cause() == null
                                        ? 0
                                        : ITEM + of(node.cause().text())))
                + sum(mind.variables(), variable -> 2 * ITEM + of(variable.value()))
                + sum(
                        mind.decisions(),
                        decision -> ITEM
                                + sum(
                                        decision.choices(),
                                        choice -> ITEM * (1 + choice.scores().size())));
    }

    private static long of(PendingDeliveries.Event event) {
        return OBJECT + of(event.name()) + of(event.to()) + of(event.key());
    }

    private static long of(TickRecord tape) {
        TickRecord.Keyframe key = tape.keyframe();
        return 2 * OBJECT
                + (key == null
                        ? 0
                        : ITEM
                                + of(key.state())
                                + of(key.arguments())
                                + of(key.variables())
                                + sum(key.did(), ReportSize::of))
                + of(tape.gap())
                + of(tape.flaw())
                + sum(tape.changes(), ReportSize::of)
                + sum(
                        tape.answers(),
                        answer -> OBJECT
                                + of(answer.name())
                                + of(answer.value())
                                + of(answer.outputs())
                                + sum(answer.changes(), ReportSize::of))
                + sum(tape.did(), ReportSize::of)
                + sum(List.copyOf(tape.started().values()), arguments -> ITEM + of(arguments))
                + of(tape.wrote());
    }

    private static long of(TickRecord.Change change) {
        return OBJECT + of(change.name()) + of(change.values());
    }

    private static long of(Map<String, String> values) {
        return values.isEmpty() ? 0 : 2 * OBJECT + sum(List.copyOf(values.values()), value -> OBJECT + of(value));
    }

    private static long of(@Nullable String text) {
        return text == null ? 0 : OBJECT + text.length();
    }

    private static <T> long sum(List<T> items, ToLongFunction<T> weigh) {
        return items.stream().mapToLong(weigh).sum();
    }
}
