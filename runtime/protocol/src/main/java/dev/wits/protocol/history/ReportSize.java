package dev.wits.protocol.history;

import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.Decision;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.PendingDeliveries;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.TickRecord;
import dev.wits.protocol.message.WorldDrawing;
import java.util.Collection;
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
        long size = OBJECT + sum(mind.variables(), variable -> 2 * ITEM + of(variable.value()));
        size += mind.tapes() == null ? 0 : sum(mind.tapes(), ReportSize::of);
        size += mind.pending() == null ? 0 : sum(mind.pending().events(), ReportSize::of);
        for (NodeState node : mind.nodes()) {
            size += ITEM + sum(node.calls(), ReportSize::of);
            size += node.cause() == null ? 0 : ITEM + of(node.cause().text());
        }
        for (Decision decision : mind.decisions()) {
            size += ITEM
                    + sum(
                            decision.choices(),
                            choice -> ITEM * (1 + choice.scores().size()));
        }
        return size;
    }

    private static long of(PendingDeliveries.Event event) {
        return OBJECT + of(event.name()) + of(event.to()) + of(event.key());
    }

    private static long of(TickRecord tape) {
        TickRecord.Keyframe key = tape.keyframe();
        long size = 2 * OBJECT + of(tape.gap()) + of(tape.flaw()) + of(tape.wrote()) + sum(tape.did(), ReportSize::of);
        size += sum(tape.changes(), ReportSize::of) + sum(tape.started().values(), arguments -> ITEM + of(arguments));
        for (TickRecord.Answer answer : tape.answers()) {
            size += OBJECT + of(answer.name()) + of(answer.value()) + of(answer.outputs());
            size += sum(answer.changes(), ReportSize::of);
        }
        if (key != null) {
            size += ITEM + of(key.state()) + of(key.arguments()) + of(key.variables()) + sum(key.did(), ReportSize::of);
        }
        return size;
    }

    private static long of(TickRecord.Change change) {
        return OBJECT + of(change.name()) + of(change.values());
    }

    private static long of(Map<String, String> values) {
        return values.isEmpty() ? 0 : 2 * OBJECT + sum(values.values(), value -> OBJECT + of(value));
    }

    private static long of(@Nullable String text) {
        return text == null ? 0 : OBJECT + text.length();
    }

    private static <T> long sum(Collection<T> items, ToLongFunction<T> weigh) {
        return items.stream().mapToLong(weigh).sum();
    }
}
