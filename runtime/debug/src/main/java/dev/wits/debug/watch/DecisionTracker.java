package dev.wits.debug.watch;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.Space;
import dev.wits.protocol.message.Decision;
import dev.wits.protocol.message.Decision.Candidate;
import dev.wits.protocol.message.Decision.Choice;
import dev.wits.protocol.message.Decision.Score;
import dev.wits.runtime.engine.state.MutableTarget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the scores of one agent's utility selectors and pickers, as they are worked out. */
final class DecisionTracker {
    private static final int MOST_CHOICES = 200;

    private final SourceMap sourceMap;
    private final Space space;

    /** The scores of the choice that each option or picker is weighing. */
    private final Map<CompiledNode, List<Score>> weighing = new HashMap<>();

    private final Map<CompiledNode, List<Choice>> latest = new HashMap<>();
    private final Set<CompiledNode> changed = new LinkedHashSet<>();
    private final Map<CompiledNode, List<Choice>> sent = new HashMap<>();
    private Measured measured = Measured.NOTHING;

    private record Measured(@Nullable Double input, double share, double score) {
        static final Measured NOTHING = new Measured(null, 0, 0);
    }

    DecisionTracker(SourceMap sourceMap, Space space) {
        this.space = space;
        this.sourceMap = sourceMap;
    }

    void begin(CompiledNode decider) {
        latest.put(decider, new ArrayList<>());
        changed.add(decider);
    }

    void scored(CompiledNode consideration, double input, double share, double score) {
        // A bare reference hands on the score that came just before it, whose input says more than its own.
        boolean bare = consideration.has(BuiltInType.Trait.REFERS)
                && consideration.parts(ScoringParts.CURVE).isEmpty()
                && Stream.of("Min", "Max")
                        .noneMatch(sourceMap.checked(consideration).values()::containsKey);
        if (!bare) {
            measured = new Measured(Double.isFinite(input) ? input : null, finite(share), finite(score));
        }
    }

    /** A consideration with a fault makes its choice score zero. */
    void tripped(CompiledNode consideration) {
        // One that stands inside another is heard of through combined.
        if (!parentOf(consideration).has(BuiltInType.Trait.COMBINES)) {
            measured = Measured.NOTHING;
            joined(consideration, 0);
        }
    }

    void joined(CompiledNode consideration, double amount) {
        note(consideration, consideration, amount, null);
    }

    void combined(CompiledNode outermost, @Nullable CompiledNode whole, CompiledNode part, boolean faulted) {
        measured = faulted ? Measured.NOTHING : measured;
        note(outermost, part, measured.score(), whole == null ? null : sourceMap.keyOf(whole));
    }

    void tried(CompiledNode target, boolean found) {
        add(
                parentOf(target),
                new Choice(sourceMap.keyOf(target), null, found ? 1 : 0, 0, found, null, null, List.of()));
    }

    private void note(CompiledNode outermost, CompiledNode consideration, double amount, @Nullable String within) {
        CompiledNode parent = parentOf(outermost);
        CompiledNode owner = parent.is(ScoringParts.PICKER) ? parentOf(parent) : parent;
        String key = sourceMap.keyOf(consideration);
        weighing.computeIfAbsent(owner, unused -> new ArrayList<>())
                .add(new Score(key, measured.input(), measured.share(), measured.score(), finite(amount), within));
    }

    void ruledOut(CompiledNode filter, MutableTarget candidate, @Nullable String reason) {
        add(
                parentOf(parentOf(filter)),
                new Choice(null, candidateOf(candidate), 0, 0, false, sourceMap.keyOf(filter), reason, List.of()));
    }

    void weighed(CompiledNode owner, @Nullable MutableTarget candidate, double score, double rank) {
        List<Score> scores = Objects.requireNonNullElse(weighing.remove(owner), List.of());
        add(
                deciderOf(owner),
                new Choice(
                        optionKey(owner),
                        candidateOf(candidate),
                        finite(score),
                        finite(rank),
                        false,
                        null,
                        null,
                        scores));
    }

    /** An option that fails at once gives way to the next best, so the choice may be made again. */
    void chose(CompiledNode owner, @Nullable MutableTarget candidate) {
        List<Choice> choices = latest.get(deciderOf(owner));
        if (choices == null) {
            return;
        }
        String option = optionKey(owner);
        Candidate taken = candidateOf(candidate);
        changed.add(deciderOf(owner));
        choices.replaceAll(choice -> new Choice(
                choice.option(),
                choice.candidate(),
                choice.score(),
                choice.rank(),
                Objects.equals(option, choice.option()) && Objects.equals(taken, choice.candidate()),
                choice.filter(),
                choice.reason(),
                choice.scores()));
    }

    /** Returns the decisions that differ from those last returned. */
    List<Decision> news(long tick) {
        List<Decision> news = new ArrayList<>();
        for (CompiledNode decider : changed) {
            List<Choice> all = requireNonNull(latest.get(decider));
            List<Choice> best = best(all);
            if (!best.equals(sent.put(decider, best))) {
                news.add(new Decision(sourceMap.keyOf(decider), tick, best, all.size() - best.size()));
            }
        }
        changed.clear();
        return news;
    }

    private static List<Choice> best(List<Choice> all) {
        if (all.size() <= MOST_CHOICES) {
            return List.copyOf(all);
        }
        Comparator<Choice> worstFirst = Comparator.comparing(Choice::chosen).thenComparingDouble(Choice::score);
        return IntStream.range(0, all.size())
                .boxed()
                .sorted(Comparator.comparing(all::get, worstFirst.reversed()))
                .limit(MOST_CHOICES)
                .sorted()
                .map(all::get)
                .toList();
    }

    /** The filters of a {@code Count} have no decision of their own. */
    private void add(CompiledNode decider, Choice choice) {
        List<Choice> choices = latest.get(decider);
        if (choices != null) {
            choices.add(choice);
            changed.add(decider);
        }
    }

    private @Nullable String optionKey(CompiledNode owner) {
        return owner.is(ScoringParts.OPTION) ? sourceMap.keyOf(owner) : null;
    }

    private static CompiledNode deciderOf(CompiledNode owner) {
        return owner.is(ScoringParts.OPTION) ? parentOf(owner) : owner;
    }

    private static CompiledNode parentOf(CompiledNode element) {
        return element.parent().orElse(element);
    }

    /** The world view draws it from above, so it has the two coordinates on the ground. */
    private @Nullable Candidate candidateOf(@Nullable MutableTarget spot) {
        return spot == null
                ? null
                : new Candidate(
                        ValueText.show(spot, space),
                        finite(spot.x()),
                        finite(spot.ground(space)),
                        spot.height(space) == 0 ? null : Double.valueOf(finite(spot.height(space))));
    }

    /** JSON has no other numbers. */
    private static double finite(double number) {
        return Double.isNaN(number) ? 0 : Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, number));
    }
}
