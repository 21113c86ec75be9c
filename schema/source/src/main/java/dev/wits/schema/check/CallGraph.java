package dev.wits.schema.check;

import static java.util.Objects.requireNonNull;

import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.text.Limits;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.text.Location;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows {@code Run} nodes and references, to find cycles and what is too large once calls are expanded. It expands nothing. */
public final class CallGraph {
    private static final String TOO_MANY_CALLS =
            "calls are nested more than " + Limits.NESTING + " levels deep, which is the limit; inline some of them";

    private final Map<String, CheckedNode> bodies;
    private final Findings findings;
    private final Map<String, Optional<Size>> sizes = new LinkedHashMap<>();
    private final List<String> stack = new ArrayList<>();

    private record Size(long nodes, int depth, int calls) {}

    private record Call(String callee, Location location, int depth) {}

    private CallGraph(Map<String, CheckedNode> bodies, Findings findings) {
        this.bodies = bodies;
        this.findings = findings;
    }

    /** Returns the names of the behaviours, each after those it runs. */
    public static List<String> check(Map<String, CheckedNode> bodies, Findings findings) {
        CallGraph graph = new CallGraph(bodies, findings);
        bodies.forEach((name, body) -> graph.sizeOf(name, body));
        return List.copyOf(graph.sizes.keySet());
    }

    /** Returns nothing for a behaviour that has been reported, or that runs one which has. */
    private Optional<Size> sizeOf(String name, CheckedNode body) {
        Optional<Size> size = sizes.get(name);
        if (size == null) {
            stack.add(name);
            size = measure(body).filter(measured -> withinLimits(measured, body));
            stack.remove(stack.size() - 1);
            sizes.put(name, size);
        }
        return size;
    }

    private Optional<Size> measure(CheckedNode body) {
        List<Call> calls = new ArrayList<>();
        Size total = ownSize(body, 0, calls);
        boolean sound = true;
        for (Call call : calls) {
            Size callee = follow(call.callee(), call.location()).orElse(null);
            sound &= callee != null;
            if (callee != null) {
                total = new Size(
                        total.nodes() + callee.nodes(),
                        Math.max(total.depth(), call.depth() + callee.depth()),
                        Math.max(total.calls(), callee.calls() + 1));
            }
        }
        return sound ? Optional.of(total) : Optional.empty();
    }

    private Size ownSize(CheckedNode node, int depth, List<Call> calls) {
        for (String attribute : List.of("Behavior", "TargetName", "ConsiderationName")) {
            Expr named = (node.is(TreeNodes.RUN) && attribute.equals("Behavior") ? node.values() : referenceOf(node))
                    .get(attribute);
            if (named != null && bodies.containsKey(TypedNode.textOf(named))) {
                calls.add(new Call(TypedNode.textOf(named), node.element().locationOf(attribute), depth));
            }
        }
        long nodes = node.type().canBeDisabled() || node.is(ScoringParts.TARGET) ? 1 : 0;
        int deepest = depth;
        for (List<CheckedNode> inside : List.of(node.parts(), node.children())) {
            for (CheckedNode child : inside) {
                Size size = ownSize(child, depth + 1, calls);
                nodes += size.nodes();
                deepest = Math.max(deepest, size.depth());
            }
        }
        return new Size(nodes, deepest, 0);
    }

    private static Map<String, Expr> referenceOf(CheckedNode node) {
        return !node.type().isTreeNode() && node.text("Type").equals("Reference") ? node.arguments() : Map.of();
    }

    private Optional<Size> follow(String callee, Location location) {
        int start = stack.indexOf(callee);
        if (start >= 0) {
            String cycle = String.join(" -> ", stack.subList(start, stack.size())) + " -> " + callee;
            findings.add(location.error(
                    "definitions use each other in a cycle: " + cycle + "; break it, and use a Repeat to loop"));
            return Optional.empty();
        }
        if (stack.size() > Limits.NESTING) {
            findings.add(location.error(TOO_MANY_CALLS));
            return Optional.empty();
        }
        return sizeOf(callee, requireNonNull(bodies.get(callee)));
    }

    private boolean withinLimits(Size size, CheckedNode body) {
        String problem;
        if (size.calls() > Limits.NESTING) {
            problem = TOO_MANY_CALLS;
        } else if (size.nodes() > Limits.NODES) {
            problem = Limits.TOO_MANY_NODES;
        } else if (size.depth() > Limits.EXPANDED_NESTING) {
            problem = Limits.TOO_DEEP_EXPANDED;
        } else {
            return true;
        }
        findings.add(body.error(problem));
        return false;
    }
}
