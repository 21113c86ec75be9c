package dev.wits.testkit;

import dev.wits.program.catalogue.TreeNodes;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.PlanObserver;
import dev.wits.runtime.engine.observe.PlannerView;
import dev.wits.runtime.engine.observe.Rejection;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.xml.Element;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Notes which planner searched last, and what it passed over. */
public final class PlanLog implements PlanObserver {
    private final Map<Element, String> rejected = new LinkedHashMap<>();
    private final Compilation sources;
    private @Nullable PlannerView planner;
    private @Nullable LiveAgent owner;

    PlanLog(Compilation sources) {
        this.sources = sources;
    }

    @Override
    public void planning(LiveAgent agent, Task searcher, boolean goesOn) {
        planner = (PlannerView) searcher;
        owner = agent;
        if (goesOn) {
            rejected.remove(sources.elementOf(searcher.site().node()));
        } else {
            rejected.clear();
        }
    }

    @Override
    public void rejected(LiveAgent agent, NodeSite part, NodeSite culprit, Rejection why) {
        Element written = sources.elementOf(culprit.node());
        String guard = why == Rejection.GUARD && written.value("While").isEmpty() ? written.value("When") : "";
        String test = why == Rejection.CHECK && culprit.node().is(TreeNodes.CONDITION) ? written.value("That") : guard;
        rejected.putIfAbsent(
                sources.elementOf(part.node()),
                test.isEmpty() ? why.about(culprit.node()) : "`" + test + "` was false");
    }

    /** Returns the first reason for each part, and for the planner itself if it has no plan. */
    public Map<Element, String> rejected() {
        return Collections.unmodifiableMap(rejected);
    }

    public List<PlannerView.Line> lines() {
        return planner == null || owner == null ? List.of() : planner.outline(owner);
    }

    /** Goes on with an agent that has been restored. */
    void follow(LiveAgent restored) {
        owner = restored;
    }

    /** Returns the names of the steps, without those that only change a variable or a fact. */
    List<String> steps() {
        return lines().stream()
                .filter(line -> line.kind() == PlannerView.Kind.STEP)
                .map(line -> line.node().label())
                .toList();
    }
}
