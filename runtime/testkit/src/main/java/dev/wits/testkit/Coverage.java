package dev.wits.testkit;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.NodeObserver;
import dev.wits.runtime.engine.observe.Observer;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Counts how often tests start each node, state, transition and option of a project. */
public final class Coverage {
    private final Map<Element, Long> runs = new LinkedHashMap<>();

    public Coverage(Project project) {
        Stream.concat(Definitions.BEHAVIORS.stream(), Definitions.SETS.stream())
                .flatMap(type -> project.definitions(type).stream())
                .forEach(behavior -> behavior.forEach(node -> {
                    if ((node.type().isTreeNode() && !node.type().has(Trait.INCLUDES))
                            || node.type().has(Trait.COUNTED)) {
                        runs.put(node.element(), 0L);
                    }
                }));
    }

    /** Returns what counts the runs of a compilation of its project. */
    Observer counter(Compilation sources) {
        return new NodeObserver() {

            @Override
            public void starting(LiveAgent agent, Task node) {
                count(node.site());
            }

            @Override
            public void entered(LiveAgent agent, NodeSite state, int index) {
                count(state);
            }

            @Override
            public void taking(LiveAgent agent, NodeSite part) {
                count(part);
            }

            private void count(NodeSite site) {
                runs.computeIfPresent(sources.elementOf(site.node()), (element, before) -> before + 1);
            }
        };
    }

    /** Returns all that could run, and how often it has, in written order within each behaviour. */
    public Map<Element, Long> runs() {
        return Collections.unmodifiableMap(runs);
    }

    /** Returns a phrase such as "12 of 16 ran (75%)". It never rounds up to 100%. */
    public static String share(Collection<Long> counts) {
        long ran = counts.stream().filter(count -> count > 0).count();
        return ran + " of " + counts.size() + " ran (" + (counts.isEmpty() ? 100 : 100 * ran / counts.size()) + "%)";
    }
}
