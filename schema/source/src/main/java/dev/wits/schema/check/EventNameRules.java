package dev.wits.schema.check;

import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.value.NameLists;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Warns of event names that look misspelt. An event needs no declaration, so a slip would otherwise be a wait that
 * never ends.
 */
public final class EventNameRules {

    private EventNameRules() {}

    public static void check(List<CheckedNode> definitions, Declarations declarations, Findings findings) {
        List<CheckedNode> nodes = TypedNode.allIn(definitions);
        Set<String> awaited = new HashSet<>();
        Set<String> sent = new LinkedHashSet<>();
        nodes.forEach(node -> (node.element().is("Send") ? sent : awaited).addAll(NameLists.events(node)));
        Set<String> declared = new LinkedHashSet<>(declarations.names(Namespace.EVENT));
        Set<String> canCome = new LinkedHashSet<>(declared);
        canCome.addAll(sent);

        for (CheckedNode node : nodes) {
            boolean waits = !node.element().is("Send");
            for (String name : NameLists.events(node)) {
                if (!declared.contains(name) && !(waits ? sent : awaited).contains(name)) {
                    Spelling.closest(name, waits ? canCome : declared)
                            .filter(close -> !close.startsWith(name + ".") && !name.startsWith(close + "."))
                            .ifPresent(close -> findings.add(misspelt(node, waits, name, close)));
                }
            }
        }
    }

    private static Finding misspelt(CheckedNode node, boolean waits, String name, String close) {
        String problem =
                "no file declares or " + (waits ? "sends" : "waits for") + " the event " + Spelling.quote(name);
        return node.warning("Event", problem + "; " + Spelling.question(close) + " If not, declare it with <EventType>")
                .because(new FindingCause.UnknownName(name, close, false));
    }
}
