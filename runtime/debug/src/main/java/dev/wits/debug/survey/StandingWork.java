package dev.wits.debug.survey;

import dev.wits.debug.watch.SourceMap;
import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Knows the nodes that are meant to run on and on, so that nobody is stuck in them: sensors, endless actions and listeners. */
final class StandingWork {
    private final Supplier<SourceMap> sourceMap;
    private final Map<Task, Boolean> known = new HashMap<>();

    StandingWork(Supplier<SourceMap> sourceMap) {
        this.sourceMap = sourceMap;
    }

    boolean includes(Task task) {
        return known.computeIfAbsent(task, unused -> {
            List<Element> outwards = outwards(task.site());
            return outwards.stream().anyMatch(element -> element.is(Parts.SENSORS))
                    || mayBeEndless(task.site().node())
                    || isListener(outwards);
        });
    }

    void forget() {
        known.clear();
    }

    /** Returns a node and all that it stands in, through the calls that lead to it. */
    private List<Element> outwards(NodeSite site) {
        Stream<Element> elements = Stream.empty();
        for (NodeSite at = site; at != null; at = at.frame().caller()) {
            Stream<Element> inFile = sourceMap.get().elementOf(at.node()).outwards();
            elements = Stream.concat(
                    elements, inFile.filter(element -> element.parent().isPresent()));
        }
        return elements.toList();
    }

    private boolean mayBeEndless(CompiledNode compiled) {
        CheckedNode node = sourceMap.get().checked(compiled);
        return sourceMap
                .get()
                .compilation()
                .project()
                .declarations()
                .typeNamedBy(node.element(), node.type())
                .map(type -> type.parameters().stream()
                        .filter(parameter ->
                                parameter.name().equalsIgnoreCase(type.element().value("EndlessWith")))
                        .findFirst()
                        .map(parameter -> !(node.argumentFor(parameter) instanceof Expr.Constant constant)
                                || Boolean.TRUE.equals(constant.value()))
                        .orElseGet(() -> type.element().flag("Endless")))
                .orElse(false);
    }

    /** A wait for an event that begins each round of a loop holds nothing up: it is there in case the event comes. */
    private static boolean isListener(List<Element> outwards) {
        if (!outwards.get(0).has(Trait.LISTENS)) {
            return false;
        }
        for (int i = 1; i < outwards.size(); i++) {
            Element outer = outwards.get(i);
            if (outer.is(TreeNodes.REPEAT)
                    || (outer.is(MachineParts.DO) && outer.flag("Repeat"))
                    || (outer.is(TreeNodes.PARALLEL) && outer.flag("Restart"))) {
                return true;
            }
            if (outer.is(MachineParts.DO)
                    || (outer.is(TreeNodes.SEQUENCE) && outer.enabledNodes().indexOf(outwards.get(i - 1)) > 0)) {
                return false;
            }
        }
        return false;
    }
}
