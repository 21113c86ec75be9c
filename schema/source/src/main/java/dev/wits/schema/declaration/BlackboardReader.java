package dev.wits.schema.declaration;

import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Reads blackboards into a map, each after the one it extends. */
record BlackboardReader(Map<String, BlackboardDeclaration> read, VariableReader variables, Findings findings) {
    void readAll(Map<String, Element> elements) {
        elements.keySet().forEach(name -> readWithAncestors(name, elements));
    }

    private void readWithAncestors(String start, Map<String, Element> elements) {
        Deque<Element> unread = new ArrayDeque<>();
        Set<String> chain = new LinkedHashSet<>();
        String name = start;
        while (elements.containsKey(name) && !read.containsKey(name)) {
            if (!chain.add(name)) {
                findings.add(unread.element()
                        .error(
                                "Extends",
                                "blackboards extend each other in a circle: " + String.join(" -> ", chain) + " -> "
                                        + name + "; remove one Extends"));
                break;
            }
            unread.push(elements.get(name));
            name = unread.element().value("Extends");
        }
        unread.forEach(this::readOne);
    }

    private void readOne(Element element) {
        BlackboardDeclaration parent = read.get(element.value("Extends"));
        Map<String, Variable> all = new LinkedHashMap<>(parent == null ? Map.of() : parent.variables());
        for (Variable variable : variables.shared(element)) {
            Variable inherited = all.put(variable.name(), variable);
            if (inherited != null
                    && !(inherited.type().equals(variable.type()) && inherited.home() == variable.home())) {
                findings.add(DeclaredVariable.elementOf(variable)
                        .error(Spelling.quote(variable.name()) + " is inherited from "
                                + DeclaredVariable.elementOf(inherited).location()
                                + " with another Type or Scope; change only its Default, or rename it"));
            }
        }
        boolean whole = parent == null ? element.value("Extends").isEmpty() : parent.whole();
        String name = element.value("Name");
        read.put(name, new BlackboardDeclaration(name, element, Collections.unmodifiableMap(all), whole));
    }
}
