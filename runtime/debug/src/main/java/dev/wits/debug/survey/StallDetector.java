package dev.wits.debug.survey;

import dev.wits.debug.watch.SourceMap;
import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.protocol.message.Suspect;
import dev.wits.runtime.engine.LiveAgent;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one agent has been doing for long, and what it keeps changing its mind about. Times are the game's, in seconds. */
final class StallDetector {
    private static final double STUCK_AFTER = 10;
    private static final int FLIPS = 4;
    private static final double FLIPS_WITHIN = 3;

    private final LiveAgent agent;
    private final Map<CompiledNode, Double> actingSince = new LinkedHashMap<>();
    private final Map<CompiledNode, Wavering> byChooser = new LinkedHashMap<>();

    /** The last two choices of a selector, a state or a utility, and the latest times that it went back. */
    private static final class Wavering {
        final Deque<Double> returns = new ArrayDeque<>();

        @Nullable
        CompiledNode latest;

        @Nullable
        CompiledNode before;

        List<CompiledNode> pair = List.of();
        double flippedAt;
    }

    StallDetector(LiveAgent agent) {
        this.agent = agent;
    }

    /** A node has ended a tick still running. */
    void ran(CompiledNode node) {
        if (node.type().has(Trait.OPEN_ENDED)) {
            actingSince.putIfAbsent(node, agent.simulation().time());
        }
        if (node.parent().filter(parent -> parent.type().has(Trait.BY_PRIORITY)).isPresent()) {
            chose(node);
        }
    }

    void ended(CompiledNode node) {
        actingSince.remove(node);
    }

    void chose(CompiledNode choice) {
        CompiledNode chooser = choice.parent().orElseThrow();
        if (chooser.is(MachineParts.STATE) && chooser.flag("Parallel")) {
            return;
        }
        Wavering mind = byChooser.computeIfAbsent(chooser, unused -> new Wavering());
        CompiledNode given = mind.latest;
        if (choice.equals(given)) {
            return;
        }
        double now = agent.simulation().time();
        boolean returns = choice.equals(mind.before);
        mind.returns.removeIf(time -> !returns || now - time > FLIPS_WITHIN);
        if (returns) {
            mind.returns.add(now);
        }
        if (given != null && mind.returns.size() >= FLIPS) {
            mind.pair = Stream.of(given, choice)
                    .sorted(Comparator.comparing(
                            CompiledNode::origin,
                            Comparator.comparingInt(Origin::line).thenComparingInt(Origin::column)))
                    .toList();
            mind.flippedAt = now;
        }
        mind.before = given;
        mind.latest = choice;
    }

    Stream<Suspect> suspicions(SourceMap sourceMap) {
        double now = agent.simulation().time();
        Stream<Suspect> stuck = actingSince.entrySet().stream()
                .filter(entry -> now - entry.getValue() >= STUCK_AFTER)
                .map(entry -> suspect(
                        Suspect.Kind.STUCK,
                        sourceMap.keyOf(entry.getKey()),
                        String.format(
                                Locale.ROOT,
                                "has been in %s for %.0f s",
                                sourceMap.label(entry.getKey()),
                                now - entry.getValue())));
        Stream<Suspect> flips = byChooser.values().stream()
                .filter(mind -> !mind.pair.isEmpty())
                .map(mind -> suspect(
                        Suspect.Kind.FLIPS,
                        sourceMap.keyOf(mind.pair.get(0)),
                        String.format(
                                Locale.ROOT,
                                "flipped between %s and %s, last at %.1f s",
                                sourceMap.label(mind.pair.get(0)),
                                sourceMap.label(mind.pair.get(1)),
                                mind.flippedAt)));
        return Stream.concat(stuck, flips);
    }

    private Suspect suspect(Suspect.Kind kind, String node, String text) {
        return new Suspect(agent.entity().id(), agent.name(), kind, node, text);
    }
}
