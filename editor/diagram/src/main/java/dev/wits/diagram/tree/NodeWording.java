package dev.wits.diagram.tree;

import dev.wits.diagram.DisplayText;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.ValueType;
import dev.wits.schema.check.CandidateScope;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.MergeConflict;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.text.Phrase;
import dev.wits.schema.xml.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * What a card says about a node.
 *
 * @param title its name, or else its type
 * @param detail its settings in plain words
 */
public record NodeWording(String title, String detail) {

    public static NodeWording of(Element node, Declarations declarations) {
        return node.type()
                .map(type -> of(node, type, declarations))
                .orElseGet(() -> new NodeWording(
                        node.tag(), node.is(MergeConflict.TAG) ? "over " + node.value("Over") : "unknown element"));
    }

    static NodeWording of(Element node, ElementType type, Declarations declarations) {
        if (type.has(Trait.INCLUDES)) {
            return ofInclude(node, declarations);
        }
        String kind = kindOf(node, type);
        String settings = settingsOf(node, type, declarations);
        // "Move to" and "to enemy" share a word.
        String lastWord = kind.substring(kind.lastIndexOf(' ') + 1) + " ";
        if (kind.contains(" ") && settings.startsWith(lastWord)) {
            settings = settings.substring(lastWord.length());
        }
        if (!node.value("Fact").isEmpty() && type.typeNamespace() == Namespace.FACT) {
            settings = node.value("Fact") + (settings.isEmpty() ? "" : ": " + settings);
        }
        if (type.equals(TreeNodes.RUN) && !settings.isEmpty() && !settings.startsWith("“")) {
            settings = "with " + settings;
        }
        String name = node.value("Name");
        if (name.isEmpty() || name.equals(kind)) {
            return new NodeWording(kind, settings);
        }
        if (settings.equals(name)) {
            return new NodeWording(name, kind);
        }
        if (settings.equals("reactive")) {
            return new NodeWording(name, "Reactive " + kind.toLowerCase(Locale.ROOT));
        }
        if (type.equals(TreeNodes.RUN) && settings.isEmpty()) {
            return new NodeWording(name, "Run " + kind);
        }
        if (type.equals(TreeNodes.SCRIPT) && !settings.isEmpty()) {
            return new NodeWording(name, settings);
        }
        boolean isList = type.children() == ElementType.Children.MANY && !type.equals(PlanNodes.TASK);
        return new NodeWording(name, settings.isEmpty() ? kind : kind + (isList ? ", " : " ") + settings);
    }

    private static NodeWording ofInclude(Element include, Declarations declarations) {
        List<String> members = declarations.sets().membersOf(include).stream()
                .map(NodeIds::label)
                .toList();
        return new NodeWording(
                ("Include " + include.value("Set")).strip(),
                members.isEmpty() ? "no members" : String.join(", ", members));
    }

    private static String kindOf(Element node, ElementType type) {
        if (type.equals(TreeNodes.RUN) && !node.value("Behavior").isEmpty()) {
            return node.value("Behavior");
        }
        boolean ofGame = type.has(ElementType.Trait.ARGUMENTS) && !type.equals(TreeNodes.SEND);
        if (ofGame && !node.value("Type").isEmpty()) {
            return DisplayText.of(node.value("Type"));
        }
        return type.equals(TreeNodes.CONDITION) ? "Check" : DisplayText.of(type.name());
    }

    private static String settingsOf(Element node, ElementType type, Declarations declarations) {

        if (type.equals(TreeNodes.CONDITION) && node.value("Type").isEmpty()) {
            return node.value("That");
        }
        if (type.equals(TreeNodes.PICK)) {
            String into = node.variable("Into").isEmpty() ? "…" : node.variable("Into");
            return node.child(ScoringParts.TARGET)
                            .map(target -> targetOf(target) + " ")
                            .orElse("") + "into " + into;
        }
        if (type.equals(TreeNodes.FOR_EACH)) {
            return itemsOf(node);
        }
        if (type.equals(TreeNodes.SCRIPT)) {
            return node.text().replaceFirst("(?s)\\s*\n.*", " …");
        }
        boolean hasPhrase = !type.summary().usual().isEmpty();
        if (!hasPhrase && type.has(Trait.ARGUMENTS)) {
            return argumentsOf(node, type, declarations);
        }
        Map<AttributeType, String> values = DisplayText.written(node, declarations.attributesOf(node, type));
        values.keySet()
                .removeIf(
                        own -> AttributeType.find(TreeNodes.COMMON, own.name()).isPresent());
        return hasPhrase ? DisplayText.summary(type.summary(), values) : list(values);
    }

    private static String itemsOf(Element loop) {
        String item = loop.variable("Into").isEmpty() ? "…" : loop.variable("Into");
        String list = loop.value("In").strip().replaceAll("^\\{(.*)}$", "$1");
        return item
                + loop.child(ScoringParts.TARGET)
                        .filter(unused -> list.isEmpty())
                        .map(target -> " from " + targetOf(target).replaceFirst("^an? (entity|position)$", "$0 picker"))
                        .orElse(" in " + (list.isEmpty() ? "…" : list));
    }

    private static String argumentsOf(Element node, ElementType type, Declarations declarations) {
        Map<AttributeType, String> values = new LinkedHashMap<>();
        declarations.parametersOf(node, type).forEach(given -> values.put(given, argument(node, type, given.name())));
        CandidateScope.targetsOf(node, List.copyOf(values.keySet()))
                .forEach((name, target) ->
                        values.replaceAll((given, text) -> given.name().equals(name) ? targetOf(target) : text));
        Phrase phrase = Phrase.of(declarations
                .typeNamedBy(node, type)
                .map(TypeDeclaration::summary)
                .orElse(""));
        return phrase.isEmpty() ? list(values) : DisplayText.fill(phrase, values);
    }

    private static String targetOf(Element target) {
        return Stream.of("Name", "TargetName", "VariableName", "EntityName")
                .map(target::value)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseGet(() -> kindOfTarget(target));
    }

    private static String kindOfTarget(Element target) {
        List<Element> tried = target.children(ScoringParts.TARGET);
        if (target.is(BuiltInType.FIRST) && tried.size() > 1) {
            return String.join(
                    ", else ", tried.stream().map(NodeWording::targetOf).toList());
        }
        if (target.has(BuiltInType.Trait.PICKS)) {
            return target.is(BuiltInType.ENTITY_PICKER) ? "an entity" : "a position";
        }
        return target.value("Type").isEmpty()
                ? "…"
                : DisplayText.of(target.value("Type")).toLowerCase(Locale.ROOT);
    }

    private static String argument(Element node, ElementType type, String name) {

        return node.children(Parts.ARGUMENT).stream()
                .filter(argument -> argument.value("Name").equalsIgnoreCase(name))
                .map(Element::text)
                .findFirst()
                .orElse(type.attribute(name).isPresent() ? "" : node.value(name));
    }

    private static String list(Map<AttributeType, String> values) {
        StringJoiner words = new StringJoiner(", ");
        values.forEach((type, written) -> {
            String name = DisplayText.of(type.name()).toLowerCase(Locale.ROOT);
            if (type.form() == AttributeType.Form.FIXED
                    && type.type().equals(ValueType.BOOL)
                    && written.equalsIgnoreCase("true")) {
                words.add(name);
            } else if (!written.isEmpty() && !written.equalsIgnoreCase(type.defaultText())) {
                String value = DisplayText.value(written, type);
                // A sentence speaks for itself, and would run into the name before it.
                if (type.type().equals(ValueType.STRING) && value.equals(written) && value.matches(".*[^\\w -].*")) {
                    words.add("“" + value + "”");
                    return;
                }
                words.add(value.equalsIgnoreCase(name) ? name : name + " " + value);
            }
        });
        return words.toString();
    }
}
