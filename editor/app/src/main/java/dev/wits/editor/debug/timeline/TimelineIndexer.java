package dev.wits.editor.debug.timeline;

import dev.wits.diagram.paint.Tone;
import dev.wits.editor.debug.timeline.TimelineChart.Flag;
import dev.wits.editor.debug.timeline.TimelineChart.Lane;
import dev.wits.editor.debug.timeline.TimelineChart.Span;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.VariableState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Charts one agent, reading only what a history has gained since the last time and forgetting what it has dropped. It
 * is for one thread at a time, and not JavaFX's.
 */
final class TimelineIndexer {
    private static final Set<String> NUMERIC = Set.of("Int", "Float", "Duration");

    private final GameHistory history;
    private final AgentInfo subject;
    private final Map<String, Track> lanes = new LinkedHashMap<>();
    private final Map<String, Track> plots = new LinkedHashMap<>();
    private final Deque<Flag> flags = new ArrayDeque<>();

    /** The tick of the last frame that was read. */
    private long reached = -1;

    /** The tick of the frame before, which is more than one earlier if the game skipped some. */
    private long previous = -1;

    private final class Track {
        final Tone tone;
        final int depth;
        final Deque<Span> spans = new ArrayDeque<>();

        Track(Tone tone, int depth) {
            this.tone = tone;
            this.depth = depth;
        }

        void add(long tick, String text, String node, double value) {
            Span last = spans.peekLast();
            if (last == null || last.to() != previous) {
                spans.add(new Span(tick, tick, text, node, value));
                return;
            }
            boolean same = last.text().equals(text) && last.node().equals(node);
            spans.removeLast();
            spans.add(new Span(last.from(), same ? tick : tick - 1, last.text(), last.node(), last.value()));
            if (!same) {
                spans.add(new Span(tick, tick, text, node, value));
            }
        }

        void forgetAfter(long tick) {
            while (!spans.isEmpty() && spans.getLast().to() > tick) {
                Span last = spans.removeLast();
                if (last.from() <= tick) {
                    spans.add(new Span(last.from(), tick, last.text(), last.node(), last.value()));
                }
            }
        }

        boolean isEmptyFrom(long tick) {
            while (!spans.isEmpty() && spans.getFirst().to() < tick) {
                spans.removeFirst();
            }
            return spans.isEmpty();
        }
    }

    TimelineIndexer(GameHistory history, AgentInfo subject) {
        this.history = history;
        this.subject = subject;
    }

    boolean isOf(GameHistory other, AgentInfo agent) {
        return history.equals(other) && subject.equals(agent);
    }

    TimelineChart chart() {
        GameSnapshot start;
        List<Report> reports;
        long first;
        synchronized (history) {
            first = history.firstTick();
            // The last tick is read again, since a game that stopped in it has more to say of it.
            boolean goesOn = previous >= first;
            start = goesOn ? history.at(previous) : GameSnapshot.NONE;
            reports = goesOn ? history.between(previous, Long.MAX_VALUE) : history.all();
            previous = goesOn ? previous : -1;
        }
        reached = previous;
        forgetAfter(previous);
        flags.removeIf(flag -> flag.tick() > reached || flag.tick() < first);
        read(start, reports);
        lanes.values().removeIf(track -> track.isEmptyFrom(first));
        plots.values().removeIf(track -> track.isEmptyFrom(first));
        return new TimelineChart(snapshot(lanes), snapshot(plots), List.copyOf(flags));
    }

    private void forgetAfter(long tick) {
        lanes.values().forEach(track -> track.forgetAfter(tick));
        plots.values().forEach(track -> track.forgetAfter(tick));
    }

    private void read(GameSnapshot start, List<Report> reports) {
        GameSnapshot snapshot = start;
        Long id = idIn(snapshot);
        List<Report> news = new ArrayList<>();
        for (Report report : reports) {
            if (report instanceof Report.Frame frame) {
                snapshot = snapshot.after(only(frame, id));
                add(snapshot, snapshot.mind(id));
                news.forEach(each -> flag(each, frame.tick()).ifPresent(flags::add));
                news.clear();
            } else if (report instanceof Report.Agents || report instanceof Report.Sources) {
                snapshot = snapshot.after(report);
                id = idIn(snapshot);
            } else {
                news.add(report);
            }
        }
    }

    /** An agent that comes back under its name is the same character. */
    private @Nullable Long idIn(GameSnapshot snapshot) {
        return snapshot.agent(subject.id())
                .or(() -> snapshot.agent(subject.name()))
                .map(AgentInfo::id)
                .orElse(null);
    }

    /** The world and the other minds would be most of the work. */
    private static Report.Frame only(Report.Frame frame, @Nullable Long id) {
        List<AgentUpdate> mind = frame.minds().stream()
                .filter(each -> id != null && each.agent() == id)
                .toList();
        return new Report.Frame(frame.tick(), frame.time(), id, null, mind);
    }

    private void add(GameSnapshot snapshot, AgentState mind) {
        if (snapshot.tick() == reached) {
            forgetAfter(previous);
        } else {
            previous = reached;
            reached = snapshot.tick();
        }
        for (LaneSummary.Doing doing : LaneSummary.of(mind, snapshot.version().index())) {
            lanes.computeIfAbsent(doing.lane(), name -> new Track(doing.tone(), doing.depth()))
                    .add(reached, doing.text(), doing.node(), 0);
        }
        for (VariableState variable : mind.variables()) {
            numberIn(variable)
                    .ifPresent(number -> plots.computeIfAbsent(variable.name(), name -> new Track(Tone.ATTENTION, 0))
                            .add(reached, variable.value(), "", number));
        }
    }

    private static OptionalDouble numberIn(VariableState variable) {
        if (!NUMERIC.contains(variable.type())) {
            return OptionalDouble.empty();
        }
        String text = variable.value();
        try {
            double number = Double.parseDouble(text.endsWith("s") ? text.substring(0, text.length() - 1) : text);
            return Double.isFinite(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
        } catch (NumberFormatException unknown) {
            return OptionalDouble.empty();
        }
    }

    private Optional<Flag> flag(Report report, long tick) {
        if (report instanceof Report.Log said && said.agent().equals(subject.name())) {
            return Optional.of(new Flag(tick, TimelineChart.Kind.LOG, said.message(), ""));
        }
        if (report instanceof Report.Fault fault) {
            return Optional.of(new Flag(tick, TimelineChart.Kind.FAULT, "Fault: " + fault.message(), ""));
        }
        if (report instanceof Report.Reloaded reload) {
            String headline = reload.accepted() ? "Reloaded. " : "New files were refused. ";
            return Optional.of(new Flag(
                    tick,
                    TimelineChart.Kind.RELOAD,
                    headline + reload.notes().stream().findFirst().orElse(""),
                    ""));
        }
        return Optional.empty();
    }

    private static List<Lane> snapshot(Map<String, Track> tracks) {
        return tracks.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> entry.getValue().depth))
                .map(entry -> new Lane(
                        entry.getKey().equals(LaneSummary.ACTIONS) ? "Action" : entry.getKey(),
                        entry.getValue().tone,
                        List.copyOf(entry.getValue().spans)))
                .toList();
    }
}
