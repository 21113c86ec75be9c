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

/** Reads blackboards, each after the one it extends. */
final class BlackboardReader {
    private final Map<String, Element> elements;
    private final VariableReader variables;
    private final Findings findings;
    private final Map<String, BlackboardDeclaration> read = new LinkedHashMap<>();

    private BlackboardReader(Map<String, Element> elements, VariableReader variables, Findings findings) {
        this.elements = elements;
        this.variables = variables;
        this.findings = findings;
    }

    static Map<String, BlackboardDeclaration> read(
            Map<String, Element> elements, VariableReader variables, Findings findings) {
        BlackboardReader reader = new BlackboardReader(elements, variables, findings);
        elements.keySet().forEach(reader::readWithAncestors);
        return reader.read;
    }

    private void readWithAncestors(String start) {
        Deque<Element> unread = new ArrayDeque<>();
        Set<String> chain = new LinkedHashSet<>();
        String name = start;
        while (elements.containsKey(name) && !read.containsKey(name)) {
            if (!chain.add(name)) {
                findings.error(
                        unread.element().locationOf("Extends"),
                        "blackboards extend each other in a circle: " + String.join(" -> ", chain) + " -> " + name
                                + "; remove one Extends");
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
                findings.error(
                        DeclaredVariable.elementOf(variable).location(),
                        Spelling.quote(variable.name()) + " is inherited from "
                                + DeclaredVariable.elementOf(inherited).location()
                                + " with another Type or Scope; change only its Default, or rename it");
            }
        }
        boolean whole = parent == null ? element.value("Extends").isEmpty() : parent.whole();
        String name = element.value("Name");
        read.put(name, new BlackboardDeclaration(name, element, Collections.unmodifiableMap(all), whole));
    }
}
