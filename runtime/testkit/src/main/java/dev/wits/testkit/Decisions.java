package dev.wits.testkit;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Observer;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.Spot;
import dev.wits.runtime.engine.Task;
import dev.wits.schema.xml.Element;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The latest scores and choices of the utility selectors in a test. */
final class Decisions implements Observer {
    private final Map<String, Double> scores = new HashMap<>();
    private final Map<Element, String> chosen = new LinkedHashMap<>();

    @Override
    public void deciding(LiveAgent agent, Task selector) {
        chosen.remove(selector.site().element());
        selector.site().element().children("Option").forEach(option -> scores.put(option.value("Name"), 0.0));
    }

    @Override
    public void weighed(LiveAgent agent, Element owner, @Nullable Spot candidate, double score, double rank) {
        if (owner.is("Option")) {
            scores.merge(owner.value("Name"), score, Math::max);
        }
    }

    @Override
    public void chose(LiveAgent agent, Site option, @Nullable Spot candidate) {
        chosen.put(option.element().parent().orElseThrow(), option.element().value("Name"));
    }

    Optional<Double> scoreOf(String option) {
        return Optional.ofNullable(scores.get(option));
    }

    /** Returns what each selector chose in its latest decision, if anything. */
    Collection<String> chosen() {
        return chosen.values();
    }
}
