package dev.wits.debug.watch;

import dev.wits.program.FactQuery;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.protocol.message.FailureCause;
import dev.wits.protocol.message.VariableWrite;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Reports;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A test, or a part of one that {@code &&}, {@code ||} and {@code !} join, which can say why it came out as it did. */
final class GuardExplainer {
    private final String text;
    private final Value value;
    private final @Nullable Operation joint;
    private final List<GuardExplainer> parts;
    private final Map<String, Value> facts = new LinkedHashMap<>();

    /** The kinds of fact that it asks about. */
    private final Set<String> kinds = new LinkedHashSet<>();

    GuardExplainer(Expr expr, String source, Function<Expr, Value> link) {
        text = textOf(expr, source);
        value = link.apply(expr);
        joint = expr instanceof Expr.Apply apply
                        && List.of(Operation.AND, Operation.OR, Operation.NOT).contains(apply.operation())
                ? apply.operation()
                : null;
        parts = joint == null
                ? List.of()
                : expr.operands().stream()
                        .map(operand -> new GuardExplainer(operand, source, link))
                        .toList();
        if (joint == null) {
            expr.forEach(part -> FactQuery.of(part).ifPresent(query -> kinds.add(query.kind())));
            expr.operands().forEach(operand -> addFacts(operand, source, link));
        }
    }

    /** A fact is a value that the text does not show: a variable, a property, or what a function gave. */
    private void addFacts(Expr expr, String source, Function<Expr, Value> link) {
        if (expr instanceof Expr.Constant
                || (expr instanceof Expr.Apply apply && apply.operation() == Operation.SELF)) {
            return;
        }
        if (expr instanceof Expr.Apply apply
                && (apply.operation().syntax() == Operation.Syntax.INFIX || apply.operation() == Operation.NEGATE)) {
            expr.operands().forEach(operand -> addFacts(operand, source, link));
        } else {
            facts.put(textOf(expr, source), link.apply(expr));
        }
    }

    private static String textOf(Expr expr, String source) {
        return source.substring(expr.span().start(), expr.span().end()).strip();
    }

    /** Explains why it has just come out as it did. */
    FailureCause why(boolean outcome, LiveAgent agent, WriteTracker writes) {
        List<String> reasons = new ArrayList<>();
        List<VariableWrite> behind = new ArrayList<>();
        Function<Value, String> story = read -> {
            WriteTracker.Latest latest =
                    read instanceof LinkedVariable cell && !cell.name().isEmpty() ? writes.latest(agent, cell) : null;
            Optional.ofNullable(latest).map(WriteTracker.Latest::lead).ifPresent(behind::add);
            return latest == null ? "" : ", " + latest.story();
        };
        explain(outcome, agent, story, reasons);
        Optional<VariableWrite> latest = behind.stream().max(Comparator.comparingLong(VariableWrite::tick));
        return new FailureCause(String.join(". ", reasons), latest.orElse(null));
    }

    private void explain(boolean outcome, LiveAgent agent, Function<Value, String> story, List<String> reasons) {
        if (joint == null) {
            reasons.add(describe(outcome, agent, story));
        } else if (joint == Operation.NOT) {
            parts.get(0).explain(!outcome, agent, story, reasons);
        } else if (outcome == (joint == Operation.AND) && parts.stream().allMatch(part -> part.is(outcome, agent))) {
            parts.forEach(part -> part.explain(outcome, agent, story, reasons));
        } else {
            // One part has settled it: the first that did not let evaluation go on.
            parts.get(parts.get(0).is(joint == Operation.AND, agent) ? 1 : 0).explain(outcome, agent, story, reasons);
        }
    }

    private boolean is(boolean outcome, LiveAgent agent) {
        try {
            return value.bool(agent) == outcome;
        } catch (RuntimeException fault) {
            return false;
        }
    }

    private String describe(boolean outcome, LiveAgent agent, Function<Value, String> story) {
        try {
            value.bool(agent);
        } catch (RuntimeException fault) {
            return "`" + text + "` had a fault: " + Reports.explain(fault);
        }
        StringJoiner details = new StringJoiner("; ", ": ", "").setEmptyValue("");
        facts.forEach((name, fact) -> details.add(name + " was " + ValueText.show(fact, agent) + story.apply(fact)));
        for (LinkedVariable table : agent.program().facts()) {
            String kind = table.name().substring(0, table.name().lastIndexOf('('));
            if (kinds.contains(kind)) {
                details.add("the facts of " + kind + " were " + ValueText.show(table, agent) + story.apply(table));
            }
        }
        return "`" + text + "` was " + outcome + story.apply(value) + details;
    }
}
