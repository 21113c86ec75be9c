package dev.wits.schema.interchange;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.TreeNodes;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The catalogue as named rules, which is how both schema languages want it. An element has a rule for each meaning of
 * its tag, and for each set of attributes that a parent gives it.
 */
final class Grammar {
    /**
     * What one element may be.
     *
     * @param parts the rule of each tag, other than a tree node's, that may stand inside it
     * @param nodes the group of tree nodes that may stand inside it, or ""
     */
    record Rule(
            String name, ElementType type, List<AttributeType> attributes, Map<String, String> parts, String nodes) {}

    private record Use(ElementType type, List<AttributeType> fromParent) {}

    private record Choice(List<ElementType> nodes, List<AttributeType> fromParent) {}

    private final Map<Use, String> ruleNames = new HashMap<>();
    private final Map<Choice, String> groupNames = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Deque<Use> waiting = new ArrayDeque<>();
    private final Map<String, Rule> rules = new TreeMap<>();
    private final Map<String, Map<String, String>> groups = new TreeMap<>();
    private final String root;

    Grammar() {
        root = nameOf(new Use(Definitions.WITS, List.of()), "");
        group(new Choice(TreeNodes.ALL, List.of()), "");
        while (!waiting.isEmpty()) {
            describe(waiting.remove());
        }
    }

    /** Returns the name of the outermost element's rule. */
    String root() {
        return root;
    }

    Collection<Rule> rules() {
        return rules.values();
    }

    /** Returns, for each group of tree nodes, the rule of each tag in it. */
    Map<String, Map<String, String>> groups() {
        return groups;
    }

    private void describe(Use use) {
        ElementType type = use.type();
        String name = requireNonNull(ruleNames.get(use));
        Map<String, AttributeType> attributes = new LinkedHashMap<>();
        Stream.concat(type.attributes().stream(), use.fromParent().stream())
                .forEach(attribute -> attributes.putIfAbsent(attribute.name(), attribute));
        Map<String, String> parts = new LinkedHashMap<>();
        for (ElementType part : type.parts()) {
            parts.computeIfAbsent(part.name(), tag -> nameOf(new Use(part, List.of()), type.name()));
        }
        String nodes = "";
        if (type.children() != ElementType.Children.NONE) {
            // A part hides a tree node that has the same tag.
            List<ElementType> visible = TreeNodes.ALL.stream()
                    .filter(node -> !parts.containsKey(node.name()))
                    .toList();
            nodes = group(new Choice(visible, type.childAttributes()), type.name());
        }
        rules.put(name, new Rule(name, type, List.copyOf(attributes.values()), parts, nodes));
    }

    private String group(Choice choice, String parent) {
        return groupNames.computeIfAbsent(choice, unused -> {
            String name = unique("nodes", parent);
            Map<String, String> members = new LinkedHashMap<>();
            choice.nodes()
                    .forEach(node -> members.put(node.name(), nameOf(new Use(node, choice.fromParent()), parent)));
            groups.put(name, members);
            return name;
        });
    }

    private String nameOf(Use use, String parent) {
        return ruleNames.computeIfAbsent(use, unused -> {
            waiting.add(use);
            return unique(use.type().name(), parent);
        });
    }

    private String unique(String wanted, String parent) {
        String name = wanted;
        for (int attempt = 1; !taken.add(name); attempt++) {
            name = wanted + "In" + parent + (attempt == 1 ? "" : String.valueOf(attempt));
        }
        return name;
    }
}
