package dev.wits.workspace.names;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that has text or a list of texts: a literal, a variable, a parameter or a part of an expression. Together they
 * form a graph of where text goes, which tells what a literal names however many parameters it passes through.
 */
public final class TextValue {
    /** How a value is known to have to do with a set of names. */
    public enum Role {
        /** It reaches something that looks the name up. */
        USED,
        /** It reaches something that makes a thing of that name. */
        CREATED,
        /** It is compared with such a name. */
        COMPARED,
        /** Such a name can reach it. */
        HELD,
        /** It reaches something that may or may not take it for such a name. */
        POSSIBLE
    }

    private record Fact(NameSet topic, Role role) {}

    private record Step(TextValue value, Fact fact) {}

    private final boolean list;
    private final @Nullable NameMention literal;
    private final List<TextValue> sources = new ArrayList<>();
    private final List<TextValue> targets = new ArrayList<>();
    private final List<TextValue> comparedWith = new ArrayList<>();
    private final Set<Fact> facts = new LinkedHashSet<>();
    private boolean typed;

    TextValue(boolean list, @Nullable NameMention literal) {
        this.list = list;
        this.literal = literal;
    }

    boolean isList() {
        return list;
    }

    /** Returns where it is written, if it is a literal. The mention's kind is {@link SymbolKind#TEXT}. */
    @Nullable
    NameMention literal() {
        return literal;
    }

    /** Says what its type declares, which nothing that meets it can change. */
    TextValue declare(NameSet topic, Role role) {
        typed = true;
        return suppose(topic, role);
    }

    TextValue suppose(NameSet topic, Role role) {
        facts.add(new Fact(topic, role));
        return this;
    }

    static void assign(@Nullable TextValue source, @Nullable TextValue target) {
        if (source != null && target != null) {
            source.targets.add(target);
            target.sources.add(source);
        }
    }

    static void compare(@Nullable TextValue first, @Nullable TextValue second) {
        if (first != null && second != null) {
            first.comparedWith.add(second);
            second.comparedWith.add(first);
        }
    }

    /** Passes what is known of each value on to those that it meets, until there is nothing to add. */
    static void propagate(List<TextValue> values) {
        Deque<Step> waiting = new ArrayDeque<>();
        values.forEach(value -> value.facts.forEach(fact -> waiting.add(new Step(value, fact))));
        while (!waiting.isEmpty()) {
            Step step = waiting.remove();
            NameSet topic = step.fact().topic();
            Role role = step.fact().role();
            learn(step.value().sources, new Fact(topic, role == Role.HELD ? Role.POSSIBLE : role), waiting);
            learn(step.value().comparedWith, new Fact(topic, role == Role.POSSIBLE ? role : Role.COMPARED), waiting);
            if (role != Role.POSSIBLE) {
                learn(step.value().targets, new Fact(topic, Role.HELD), waiting);
            }
        }
    }

    private static void learn(List<TextValue> values, Fact fact, Deque<Step> waiting) {
        for (TextValue value : values) {
            if (!value.typed && value.facts.add(fact)) {
                waiting.add(new Step(value, fact));
            }
        }
    }

    public boolean is(NameSet topic, Role role) {
        return facts.contains(new Fact(topic, role));
    }

    /** Returns each set of names that it has to do with, and whether it surely does. */
    public Map<NameSet, Boolean> topics() {
        Map<NameSet, Boolean> topics = new LinkedHashMap<>();
        facts.forEach(fact -> topics.merge(fact.topic(), fact.role() != Role.POSSIBLE, Boolean::logicalOr));
        return topics;
    }

    /** Returns the literals that can reach it. */
    Stream<String> literalsReaching() {
        return Reachability.closure(this, value -> value.sources).stream()
                .flatMap(value -> Stream.ofNullable(value.literal))
                .map(NameMention::name);
    }

    /** Returns the literals that it can come to be compared with. */
    Stream<String> literalsMet() {
        return Reachability.closure(this, value -> value.targets).stream()
                .flatMap(value -> value.comparedWith.stream())
                .distinct()
                .flatMap(TextValue::literalsReaching);
    }
}
