package dev.wits.editor.panel;

import dev.wits.editor.session.Page;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Knows which elements have pages, and makes them. */
final class PageKinds {
    private final Map<Predicate<Element>, Function<Element, Page>> kinds = new LinkedHashMap<>();

    void register(Predicate<Element> shows, Function<Element, Page> open) {
        kinds.put(shows, open);
    }

    boolean hasPage(Element subject) {
        return kinds.keySet().stream().anyMatch(shows -> shows.test(subject));
    }

    Optional<Page> create(Element subject) {
        return kinds.entrySet().stream()
                .filter(kind -> kind.getKey().test(subject))
                .findFirst()
                .map(kind -> kind.getValue().apply(subject));
    }

    /** Returns the subjects of the pages that lead through some callers to an element, outermost first. */
    List<Element> wayTo(Element element, List<Element> callers) {
        List<Element> way = new ArrayList<>();
        for (Element step : Stream.concat(callers.stream(), Stream.of(element)).toList()) {
            List<Element> around = new ArrayList<>(step.outwards()
                    .filter(outer -> outer.parent().isPresent() && hasPage(outer))
                    .toList());
            Collections.reverse(around);
            // A behaviour that runs itself is shown once.
            way.removeAll(around);
            way.addAll(around);
        }
        return way;
    }
}
