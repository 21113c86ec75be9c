package dev.wits.workspace.names;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.graph.SuccessorsFunction;
import com.google.common.graph.Traverser;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Tells which definitions can come to run as part of another. */
final class Reachability {
    private static final Set<SymbolKind> RUNNABLE = Set.of(
            SymbolKind.BEHAVIOR,
            SymbolKind.ARCHETYPE,
            SymbolKind.SET,
            SymbolKind.NAMED_TARGET,
            SymbolKind.NAMED_CONSIDERATION);

    private final SetMultimap<Element, Element> direct = LinkedHashMultimap.create();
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
                (isValue ? givenAsValues : direct.get(user)).addAll(meaning.apply(mention));
            }
            if (runs && Expressions.isBraced(mention.passage().text())) {
                runningValues.add(user);
            }
        }
        runningValues.forEach(user -> direct.get(user).addAll(givenAsValues));
    }

    /** Returns a definition and all that it runs or refers to, however indirectly. */
    Set<Element> from(Element definition) {
        return reached.computeIfAbsent(definition, start -> closure(start, direct::get));
    }

    /** Returns a start and all that can be reached from it, nearest first. */
    static <T> Set<T> closure(T start, SuccessorsFunction<T> next) {
        return ImmutableSet.copyOf(Traverser.forGraph(next).breadthFirst(start));
    }
}
