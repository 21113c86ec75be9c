package dev.wits.testkit;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.ScoringObserver;
import dev.wits.runtime.engine.state.MutableTarget;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The latest scores and choices of the utility selectors in a test. */
final class ChoiceLog implements ScoringObserver {
    private final Map<String, Double> scores = new HashMap<>();
    private final Map<CompiledNode, String> chosen = new LinkedHashMap<>();

    @Override
    public void deciding(LiveAgent agent, Task selector) {
        chosen.remove(selector.site().node());
        selector.site().node().parts(ScoringParts.OPTION).forEach(option -> scores.put(option.text("Name"), 0.0));
    }

    @Override
    public void weighed(
            LiveAgent agent, CompiledNode owner, @Nullable MutableTarget candidate, double score, double rank) {
        if (owner.is(ScoringParts.OPTION)) {
            scores.merge(owner.text("Name"), score, Math::max);
        }
    }

    @Override
    public void chose(LiveAgent agent, NodeSite option, @Nullable MutableTarget candidate) {
        chosen.put(option.node().parent().orElseThrow(), option.node().text("Name"));
    }

    Optional<Double> scoreOf(String option) {
        return Optional.ofNullable(scores.get(option));
    }

    /** Returns what each selector chose in its latest decision, if anything. */
    Collection<String> chosen() {
        return chosen.values();
    }
}
