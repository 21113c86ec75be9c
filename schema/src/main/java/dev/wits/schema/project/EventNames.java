package dev.wits.schema.project;

import dev.wits.schema.catalogue.Namespace;
import dev.wits.schema.catalogue.TreeNodes;
import dev.wits.schema.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Warns of event names that look misspelt. An event needs no declaration, so a slip would otherwise be a wait that
 * never ends.
 */
final class EventNames {
    private EventNames() {}

    static void check(List<Node> definitions, Declarations declarations, Findings findings) {
        List<Node> uses = new ArrayList<>();
        definitions.forEach(definition -> definition.forEach(node -> {
            if (!node.text("Event").isEmpty()) {
                uses.add(node);
            }
        }));
        Set<String> awaited = names(uses, true);
        Set<String> sent = names(uses, false);
        Set<String> declared = new LinkedHashSet<>(declarations.names(Namespace.EVENT));
        Set<String> canCome = new LinkedHashSet<>(declared);
        canCome.addAll(sent);

        for (Node use : uses) {
            String name = use.text("Event");
            boolean waits = use.is(TreeNodes.WAIT_FOR);
            if (declared.contains(name) || (waits ? sent : awaited).contains(name)) {
                continue;
            }
            Spelling.closest(name, waits ? canCome : declared)
                    .filter(close -> !close.startsWith(name + ".") && !name.startsWith(close + "."))
                    .ifPresent(close -> findings.add(use.element()
                            .locationOf("Event")
                            .warning("no file declares or " + (waits ? "sends" : "waits for") + " the event "
                                    + Spelling.quote(name) + "; did you mean " + Spelling.quote(close)
                                    + "? If not, declare it with <EventType>")));
        }
    }

    private static Set<String> names(List<Node> uses, boolean ofWaits) {
        return uses.stream()
                .filter(use -> use.is(TreeNodes.WAIT_FOR) == ofWaits)
                .map(use -> use.text("Event"))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
