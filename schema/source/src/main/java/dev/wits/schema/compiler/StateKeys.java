package dev.wits.schema.compiler;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.text.WrittenVariable;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Names elements so that a save finds them again in changed files: by {@code Id}, or else by their parent and their own
 * tag and attributes. Siblings that are written alike match in order, and only while there are as many of them.
 */
final class StateKeys {
    private final Declarations declarations;
    private final Map<Element, String> keys = new HashMap<>();

    StateKeys(Declarations declarations) {
        this.declarations = declarations;
    }

    /** Returns an element's {@link dev.wits.program.CompiledNode#ownKey}. */
    String of(Element element) {
        if (NodeIds.definitionOf(element).equals(element)) {
            String id = element.value("Id");
            return element.tag().toLowerCase(Locale.ROOT) + " " + (id.isEmpty() ? element.value("Name") : "#" + id);
        }
        if (!keys.containsKey(element)) {
            nameChildren(element.parent().orElseThrow());
        }
        String key = requireNonNull(keys.get(element));
        Element definition = NodeIds.definitionOf(element);
        return definition.has(Trait.SET) ? inSet(key, element, definition) : key;
    }

    /** A member stands among the nodes of other definitions, whose keys and {@code Id}s may be the same as its own. */
    private String inSet(String key, Element element, Element set) {
        if (!key.startsWith("/")) {
            return element.isIn(Trait.SET) ? of(set) + "/" + key : key;
        }
        // Only considerations can be included in several places of one definition, so only theirs follow the parent's.
        return (set.is(Definitions.CONSIDERATION_SET) ? "" : "/") + of(set) + key;
    }

    private void nameChildren(Element parent) {
        Map<String, List<Element>> alike = parent.children().stream().collect(Collectors.groupingBy(this::content));
        alike.forEach((content, twins) -> {
            for (int i = 0; i < twins.size(); i++) {
                Element child = twins.get(i);
                String place = twins.size() == 1 ? "" : " " + (i + 1) + " of " + twins.size();
                keys.put(child, (child.value("Id").isEmpty() ? "" : "/") + content + place);
            }
        });
    }

    /** A node that keeps its {@code Id} but becomes another kind of node is another node. */
    private String content(Element element) {
        String tag = element.tag().toLowerCase(Locale.ROOT);
        if (!element.value("Id").isEmpty()) {
            return tag + " " + element.value("Type").toLowerCase(Locale.ROOT) + "#" + element.value("Id");
        }
        if (element.is(MachineParts.DO)) {
            return tag + "()"; // Its work goes on when Repeat is turned on or off.
        }
        return element.attributes().stream()
                .filter(attribute -> !attribute.isForeign())
                .map(attribute -> attribute.name().toLowerCase(Locale.ROOT) + "=" + valueOf(element, attribute))
                .sorted()
                .collect(Collectors.joining(" ", tag + "(", ")"));
    }

    /**
     * Both spellings of a variable that is written to give one key, and that is the one which older saves have. Those may
     * have either for a {@code Set} or a {@code Pick}, so there it stays as written.
     */
    private String valueOf(Element element, Attribute attribute) {
        String value = attribute.value();
        Form form = declarations.formOf(element, attribute.name()).orElse(Form.TEXT);
        if (form == Form.OUTPUT && !Expressions.isBraced(value)) {
            return "{" + value.strip() + "}";
        }
        return form == Form.VARIABLE && element.is(TreeNodes.FOR_EACH) ? WrittenVariable.bare(value) : value;
    }
}
