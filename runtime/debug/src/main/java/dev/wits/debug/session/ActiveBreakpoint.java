package dev.wits.debug.session;

import dev.wits.debug.watch.SourceMap;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.ValueType;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Reports;
import dev.wits.runtime.engine.state.Value;
import dev.wits.schema.expression.DecimalCommas;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.expression.Scope;
import dev.wits.schema.value.BadValue;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One of the debugger's breakpoints, with its hits so far. */
final class ActiveBreakpoint {
    final BreakpointSpec wanted;
    private final Pattern agents;
    private final Consumer<String> trouble;
    private final IdentityHashMap<NodeSite, Linked> linked = new IdentityHashMap<>();
    private int hits;
    private boolean hasComplained;

    private record Linked(
            @Nullable Value condition, @Nullable Value message) {}

    ActiveBreakpoint(BreakpointSpec wanted, Consumer<String> trouble) {
        this.wanted = wanted;
        this.trouble = trouble;
        String given = Objects.toString(wanted.agent(), "").strip();
        String names = given.isEmpty() ? "*" : given;
        this.agents = Pattern.compile(
                Arrays.stream(names.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*")),
                Pattern.DOTALL);
    }

    /** Reads its expressions as they would be read in a scope, and returns what is wrong with them there. */
    Optional<String> problemIn(Scope scope) {
        try {
            condition(scope);
            message(scope);
            return Optional.empty();
        } catch (BadValue wrong) {
            return Optional.of(wrong.problem());
        }
    }

    private Optional<Expr> condition(Scope scope) throws BadValue {
        String text = Objects.toString(wanted.condition(), "");
        return text.isBlank()
                ? Optional.empty()
                : Optional.of(
                        DecimalCommas.readStrictly(text, typed -> Expressions.parse(typed, ValueType.BOOL, scope)));
    }

    private Optional<Expr> message(Scope scope) throws BadValue {
        String text = Objects.toString(wanted.log(), "");
        return text.isBlank()
                ? Optional.empty()
                : Optional.of(DecimalCommas.readStrictly(text, typed -> Expressions.message(typed, scope)));
    }

    boolean concerns(LiveAgent agent) {
        return agents.matcher(agent.name()).matches();
    }

    void forgetLinks() {
        linked.clear();
    }

    /** Counts a hit, if this is one. Returns whether to stop for it; one that only logs does so here. */
    boolean trips(LiveAgent agent, NodeSite site, SourceMap sourceMap, Consumer<String> log) {
        if (!concerns(agent)) {
            return false;
        }
        try {
            Linked here = link(site, sourceMap);
            if ((here.condition() != null && !here.condition().bool(agent))
                    || ++hits < Objects.requireNonNullElse(wanted.hits(), 1)) {
                return false;
            }
            if (here.message() != null) {
                log.accept(here.message().show(agent));
            }
            return here.message() == null;
        } catch (BadValue wrong) {
            complain(wrong.problem(), agent, sourceMap.label(site.node()));
        } catch (RuntimeException fault) {
            complain(Reports.explain(fault), agent, sourceMap.label(site.node()));
        }
        return false;
    }

    private Linked link(NodeSite site, SourceMap sourceMap) throws BadValue {
        Linked here = linked.get(site);
        if (here == null) {
            Scope scope = sourceMap.scopeAt(site.node());
            Function<Expr, Value> link = expr -> sourceMap.programs().link(expr, site);
            here = new Linked(
                    condition(scope).map(link).orElse(null),
                    message(scope).map(link).orElse(null));
            linked.put(site, here);
        }
        return here;
    }

    private void complain(String problem, LiveAgent agent, String node) {
        if (!hasComplained) {
            hasComplained = true;
            trouble.accept("A breakpoint let " + agent.name() + " pass " + node + ", since " + problem + ".");
        }
    }
}
