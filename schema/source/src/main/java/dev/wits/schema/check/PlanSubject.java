package dev.wits.schema.check;

import dev.wits.program.FactQuery;
import dev.wits.program.Planning;
import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.expression.Expr;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a GOAP goal can read, and an effect can change: a variable, or the facts of one kind. */
public record PlanSubject(String name, boolean isFacts) {
    static Set<PlanSubject> readBy(TypedNode<?> goal) {
        Set<PlanSubject> read = new LinkedHashSet<>();
        goal.find("That")
                .ifPresent(test -> test.forEach(part -> {
                    if (part instanceof Expr.Read variable) {
                        read.add(new PlanSubject(variable.variable().name(), false));
                    }
                    FactQuery.of(part).ifPresent(query -> read.add(new PlanSubject(query.kind(), true)));
                }));
        return read;
    }

    /** Returns what a goal reads, and no step's effects change. */
    public static Set<PlanSubject> beyondEffects(TypedNode<?> planner, TypedNode<?> goal) {
        Set<PlanSubject> beyond = readBy(goal);
        for (TypedNode<?> step : planner.children()) {
            for (TypedNode<?> effects : step.parts(PlanNodes.EFFECTS)) {
                effects.children().stream().flatMap(PlanSubject::changedBy).forEach(beyond::remove);
            }
        }
        return beyond;
    }

    static Stream<PlanSubject> changedBy(TypedNode<?> node) {
        return node.is(PlanNodes.ADD_FACT) || node.is(PlanNodes.REMOVE_FACT)
                ? Stream.of(new PlanSubject(node.text("Fact"), true))
                : Planning.setBy(node).map(variable -> new PlanSubject(variable.name(), false));
    }

    /** Names it in a sentence. */
    public String describe(UnaryOperator<String> quote) {
        return (isFacts ? "the facts of " : "") + quote.apply(name);
    }
}
