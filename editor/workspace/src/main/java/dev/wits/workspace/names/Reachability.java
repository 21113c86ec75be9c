package dev.wits.workspace.names;

import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Tells which definitions can come to run as part of another. */
final class Reachability {
    private static final Set<SymbolKind> RUNNABLE =
            Set.of(SymbolKind.BEHAVIOR, SymbolKind.ARCHETYPE, SymbolKind.NAMED_TARGET, SymbolKind.NAMED_CONSIDERATION);

    private final Map<Element, Set<Element>> direct = new HashMap<>();
    private final Map<Element, Set<Element>> reached = new HashMap<>();

    Reachability(List<NameMention> mentions, Function<NameMention, List<Element>> meaning) {
        Set<Element> givenAsValues = new LinkedHashSet<>();
        Set<Element> runningValues = new LinkedHashSet<>();
        for (NameMention mention : mentions) {
            Element user = NodeIds.definitionOf(mention.element());
            boolean runs = mention.passage()
                    .attribute()
                    .filter(attribute -> attribute.is("Behavior"))
                    .isPresent();
            if (RUNNABLE.contains(mention.kind())) {
                boolean isValue = mention.kind() == SymbolKind.BEHAVIOR
                        && !(runs && mention.syntax() == NameMention.Syntax.WHOLE);
                (isValue ? givenAsValues : usedBy(user)).addAll(meaning.apply(mention));
            }
            if (runs && Expressions.isBraced(mention.passage().text())) {
                runningValues.add(user);
            }
        }
        runningValues.forEach(user -> usedBy(user).addAll(givenAsValues));
    }

    private Set<Element> usedBy(Element definition) {
        return direct.computeIfAbsent(definition, unused -> new LinkedHashSet<>());
    }

    /** Returns a definition and all that it runs or refers to, however indirectly. */
    Set<Element> from(Element definition) {
        return reached.computeIfAbsent(definition, start -> closure(start, this::usedBy));
    }

    /** Returns a start and all that can be reached from it, nearest first. */
    static <T> Set<T> closure(T start, Function<T, Collection<T>> next) {
        Set<T> found = new LinkedHashSet<>();
        Deque<T> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            T each = waiting.remove();
            if (found.add(each)) {
                waiting.addAll(next.apply(each));
            }
        }
        return found;
    }
}
