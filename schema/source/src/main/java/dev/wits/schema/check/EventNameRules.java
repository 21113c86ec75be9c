package dev.wits.schema.check;

import dev.wits.program.catalogue.Namespace;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Warns of event names that look misspelt. An event needs no declaration, so a slip would otherwise be a wait that
 * never ends.
 */
public final class EventNameRules {
    private record Use(Element element, String name, boolean waits) {}

    private EventNameRules() {}

    public static void check(List<CheckedNode> definitions, Declarations declarations, Findings findings) {
        List<Use> uses = new ArrayList<>();
        definitions.forEach(definition -> definition.forEach(node -> NameLists.events(node)
                .forEach(name ->
                        uses.add(new Use(node.element(), name, !node.element().is("Send"))))));
        Set<String> awaited = names(uses, true);
        Set<String> sent = names(uses, false);
        Set<String> declared = new LinkedHashSet<>(declarations.names(Namespace.EVENT));
        Set<String> canCome = new LinkedHashSet<>(declared);
        canCome.addAll(sent);

        for (Use use : uses) {
            String name = use.name();
            boolean waits = use.waits();
            if (declared.contains(name) || (waits ? sent : awaited).contains(name)) {
                continue;
            }
            Spelling.closest(name, waits ? canCome : declared)
                    .filter(close -> !close.startsWith(name + ".") && !name.startsWith(close + "."))
                    .ifPresent(close -> findings.add(use.element()
                            .locationOf("Event")
                            .warning("no file declares or " + (waits ? "sends" : "waits for") + " the event "
                                    + Spelling.quote(name) + "; did you mean " + Spelling.quote(close)
                                    + "? If not, declare it with <EventType>")
                            .because(new FindingCause.UnknownName(name, close, false))));
        }
    }

    private static Set<String> names(List<Use> uses, boolean ofWaits) {
        return uses.stream()
                .filter(use -> use.waits() == ofWaits)
                .map(Use::name)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
