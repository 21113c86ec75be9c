package dev.wits.editor.debug.timeline;

import dev.wits.editor.debug.timeline.TimelineChart.Offer;
import dev.wits.editor.debug.timeline.TimelineChart.Quantity;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.AgentMoment;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Decision;
import dev.wits.protocol.message.VariableState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Charts one lane, reading only what a history has gained since the last time. It is for one thread at a time, and not
 * JavaFX's.
 */
final class ChartReader {
    private static final Set<String> NUMERIC = Set.of("Int", "Float", "Duration", "Bool");

    private final GameHistory history;
    private final Lane lane;
    private final Map<Quantity, Series.Builder> wanted = new HashMap<>();
    private final Map<Quantity, Offer> offered = new LinkedHashMap<>();
    private final Map<String, String> firstValues = new HashMap<>();
    private final List<Mark> marks = new ArrayList<>();

    /** The last tick is read again, since a game that stopped in it has more to say of it. */
    private long next;

    private long end = -1;

    /** It keeps the values of only some quantities, since a long game has too many. */
    ChartReader(GameHistory history, Lane lane, Set<Quantity> plotted) {
        this.history = history;
        this.lane = lane;
        plotted.forEach(quantity -> wanted.put(quantity, new Series.Builder()));
    }

    boolean isOf(GameHistory other, Lane otherLane, Set<Quantity> plotted) {
        return history.equals(other)
                && lane.equals(otherLane)
                && wanted.keySet().equals(plotted);
    }

    TimelineChart chart() {
        long last = history.latest().tick();
        NodeIndex index = history.latest().version().index();
        for (AgentInfo life : lane.lives()) {
            history.moments(life.id(), next, last).forEach(moment -> read(moment, index));
            if (!life.equals(lane.last()) && end >= next) {
                wanted.values().forEach(series -> series.add(end + 1, Double.NaN));
            }
        }
        marks.removeIf(mark -> mark.tick() >= next);
        history.notes(next, last)
                .flatMap(note -> Mark.of(note, lane.name(), history).stream())
                .filter(mark -> mark.tick() >= next)
                .forEach(marks::add);
        next = last;
        Map<Quantity, Series> series = new HashMap<>();
        wanted.forEach((quantity, builder) -> series.put(quantity, builder.build()));
        return new TimelineChart(List.copyOf(offered.values()), series, end, last, List.copyOf(marks));
    }

    private void read(AgentMoment moment, NodeIndex index) {
        Map<Quantity, Double> values = new HashMap<>();
        AgentState mind = moment.mind();
        for (VariableState variable : mind.variables()) {
            if (NUMERIC.contains(variable.type())) {
                Quantity quantity = new Quantity(false, variable.name());
                String first = firstValues.computeIfAbsent(variable.name(), unused -> variable.value());
                offer(quantity, variable.name(), !first.equals(variable.value()));
                if (wanted.containsKey(quantity)) {
                    values.put(quantity, numberIn(variable.value()));
                }
            }
        }
        mind.decisions().stream()
                .filter(decision -> isAtWork(decision, mind))
                .flatMap(decision -> decision.choices().stream())
                .forEach(choice -> Optional.ofNullable(choice.option())
                        .flatMap(index::find)
                        .filter(option -> option.is(ScoringParts.OPTION))
                        .ifPresent(option -> {
                            Quantity quantity = new Quantity(true, index.keyOf(option));
                            offer(quantity, NodeIndex.label(option), choice.chosen());
                            // An option with a target scores as its best candidate does.
                            values.merge(quantity, choice.score(), Math::max);
                        }));
        wanted.forEach((quantity, series) -> series.add(moment.tick(), values.getOrDefault(quantity, Double.NaN)));
        end = moment.tick();
    }

    /** A selector's last scores stay in a mind after it has ended, but then mean nothing. */
    private static boolean isAtWork(Decision decision, AgentState mind) {
        return mind.node(decision.node())
                .filter(selector -> selector.lastTick(mind.tick()) == mind.tick())
                .isPresent();
    }

    private void offer(Quantity quantity, String name, boolean telling) {
        Offer known = offered.get(quantity);
        if (known == null || (telling && !known.telling())) {
            offered.put(quantity, new Offer(quantity, name, telling));
        }
    }

    private static double numberIn(String text) {
        if (text.equals("true") || text.equals("false")) {
            return text.equals("true") ? 1 : 0;
        }
        try {
            double number = Double.parseDouble(text.endsWith("s") ? text.substring(0, text.length() - 1) : text);
            return Double.isFinite(number) ? number : Double.NaN;
        } catch (NumberFormatException unknown) {
            return Double.NaN;
        }
    }
}
