package dev.wits.schema.declaration;

import dev.wits.program.text.Limits;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project's archetypes: which behaviour each runs, and what it inherits. */
public final class Archetypes {
    private final Map<String, Element> byName;

    Archetypes(Map<String, Element> byName, Findings findings) {
        this.byName = byName;
        byName.values().forEach(archetype -> check(archetype, findings));
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    /** Returns an archetype after all that it extends, or nothing if there is none of that name. */
    public List<Element> lineage(String name) {
        Deque<Element> lineage = new ArrayDeque<>();
        Element next = byName.get(name);
        while (next != null && !lineage.contains(next) && lineage.size() < Limits.NESTING) {
            lineage.push(next);
            next = byName.get(next.value("Extends"));
        }
        return List.copyOf(lineage);
    }

    /** Returns the name of the behaviour that an archetype, a variant, a test or an entity runs, or "". */
    public String behaviorOf(Element element) {
        Element owner = element.is("Variant") ? element.parent().orElseThrow() : element;
        String inherited = owner.value(owner.is("Archetype") ? "Extends" : "Archetype");
        return Stream.concat(Stream.of(owner), lineage(inherited).stream())
                .map(each -> each.value("Behavior"))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** Tells whether an archetype, one that it extends or any of their variants gives a parameter its value. */
    public boolean gives(String name, String parameter) {
        return lineage(name).stream()
                .flatMap(archetype -> Stream.concat(Stream.of(archetype), archetype.children("Variant").stream()))
                .anyMatch(part -> part.hasAttribute(parameter)
                        || part.children("Argument").stream()
                                .anyMatch(argument -> argument.value("Name").equalsIgnoreCase(parameter)));
    }

    /** Returns the names of the variants that any archetype has. */
    public Set<String> variants() {
        return byName.values().stream()
                .flatMap(archetype -> archetype.children("Variant").stream())
                .map(variant -> variant.value("Name"))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private void check(Element archetype, Findings findings) {
        List<Element> lineage = lineage(archetype.value("Name"));
        Element parent = byName.get(archetype.value("Extends"));
        if (byName.containsKey(lineage.get(0).value("Extends"))) {
            findings.add(archetype.error(
                    "Extends", "archetypes extend each other in a circle, or more than 256 deep; remove one Extends"));
        } else if (parent != null && !behaviorOf(parent).equals(behaviorOf(archetype))) {
            findings.add(archetype.error(
                    "Behavior",
                    "it inherits the settings of " + behaviorOf(parent)
                            + ", so it must run that too; remove Behavior or Extends"));
        }
    }
}
