package dev.wits.editor.debug.timeline;

import dev.wits.editor.debug.timeline.TimelineChart.Offer;
import dev.wits.editor.debug.timeline.TimelineChart.Quantity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** What is plotted for the agents of each behaviour: what the designer has ticked, or else what has most to tell. */
final class PlotChoice {
    static final int USUAL_VARIABLES = 2;
    private static final int USUAL_SCORES = 3;

    private final Map<String, Set<Quantity>> ticked = new HashMap<>();

    Set<Quantity> of(String behavior, List<Offer> offered) {
        return ticked.containsKey(behavior) ? ticked.get(behavior) : usual(offered);
    }

    /** Returns a menu's items: the variables, and then the scores. */
    List<MenuItem> menu(String behavior, List<Offer> offered, Runnable changed) {
        List<MenuItem> items = new ArrayList<>();
        for (boolean scores : List.of(false, true)) {
            List<MenuItem> ofKind = offered.stream()
                    .filter(offer -> offer.quantity().isScore() == scores)
                    .map(offer -> item(offer, behavior, of(behavior, offered), changed))
                    .toList();
            if (!items.isEmpty() && !ofKind.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            items.addAll(ofKind);
        }
        return items;
    }

    private MenuItem item(Offer offer, String behavior, Set<Quantity> plotted, Runnable changed) {
        CheckMenuItem item = new CheckMenuItem((offer.quantity().isScore() ? "Score of " : "") + offer.name());
        item.setMnemonicParsing(false);
        item.setSelected(plotted.contains(offer.quantity()));
        item.setOnAction(event -> {
            Set<Quantity> toggled = new HashSet<>(plotted);
            if (!toggled.remove(offer.quantity())) {
                toggled.add(offer.quantity());
            }
            ticked.put(behavior, toggled);
            changed.run();
        });
        return item;
    }

    /** The behaviour's own variables come before those of its body and of what it runs, which have a dot. */
    private static Set<Quantity> usual(List<Offer> offered) {
        List<Offer> variables = offered.stream()
                .filter(offer -> !offer.quantity().isScore())
                .sorted(Comparator.comparing((Offer offer) -> !offer.telling())
                        .thenComparing(offer -> offer.name().contains(".")))
                .toList();
        long telling = variables.stream().filter(Offer::telling).count();
        Stream<Offer> scores = offered.stream()
                .filter(offer -> offer.quantity().isScore())
                .sorted(Comparator.comparing(offer -> !offer.telling()));
        return Stream.concat(
                        variables.stream().limit(Math.max(1, Math.min(USUAL_VARIABLES, telling))),
                        scores.limit(USUAL_SCORES))
                .map(Offer::quantity)
                .collect(Collectors.toSet());
    }
}
