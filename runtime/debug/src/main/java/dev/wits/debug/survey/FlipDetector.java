package dev.wits.debug.survey;

import dev.wits.debug.watch.SourceMap;
import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.protocol.message.Suspect;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notes what one agent keeps changing its choices about. Times are the game's, in seconds. */
final class FlipDetector {

    private static final int FLIPS = 4;
    private static final double FLIPS_WITHIN = 3;

    private final LiveAgent agent;

    private final Map<CompiledNode, RecentChoices> byChooser = new LinkedHashMap<>();

    /** The last two choices of a selector, a state or a utility, and the latest times that it went back. */
    private static final class RecentChoices {
        final Deque<Double> returns = new ArrayDeque<>();

        @Nullable
        CompiledNode latest;

        @Nullable
        CompiledNode before;

        List<CompiledNode> pair = List.of();
        double flippedAt;
    }

    FlipDetector(LiveAgent agent) {
        this.agent = agent;
    }

    /** A node has ended a tick still running. */
    void ran(Task task) {
        CompiledNode node = task.site().node();

        if (node.parent().filter(parent -> parent.type().has(Trait.BY_PRIORITY)).isPresent()) {
            chose(node);
        }
    }

    void chose(CompiledNode choice) {
        CompiledNode chooser = choice.parent().orElseThrow();
        if (chooser.is(MachineParts.STATE) && chooser.flag("Parallel")) {
            return;
        }
        RecentChoices choices = byChooser.computeIfAbsent(chooser, unused -> new RecentChoices());
        CompiledNode given = choices.latest;
        if (choice.equals(given)) {
            return;
        }
        double now = agent.simulation().time();
        boolean returns = choice.equals(choices.before);
        choices.returns.removeIf(time -> !returns || now - time > FLIPS_WITHIN);
        if (returns) {
            choices.returns.add(now);
        }
        if (given != null && choices.returns.size() >= FLIPS) {
            choices.pair = Stream.of(given, choice)
                    .sorted(Comparator.comparing(
                            CompiledNode::origin,
                            Comparator.comparingInt(Origin::line).thenComparingInt(Origin::column)))
                    .toList();
            choices.flippedAt = now;
        }
        choices.before = given;
        choices.latest = choice;
    }

    Stream<Suspect> suspicions(SourceMap sourceMap) {
        Stream.Builder<Suspect> found = Stream.builder();
        for (RecentChoices choices : byChooser.values()) {
            if (!choices.pair.isEmpty()) {
                String pair = sourceMap.label(choices.pair.get(0)) + " and " + sourceMap.label(choices.pair.get(1));
                String text = String.format(Locale.ROOT, "flipped between %s, last at %.1f s", pair, choices.flippedAt);
                found.add(new Suspect(
                        agent.entity().id(),
                        agent.name(),
                        Suspect.Kind.FLIPS,
                        sourceMap.keyOf(choices.pair.get(0)),
                        text));
            }
        }
        return found.build();
    }
}
