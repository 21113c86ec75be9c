package dev.wits.diagram.tree;

import dev.wits.diagram.Words;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.ValueType;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.project.Candidates;
import dev.wits.schema.project.Conflict;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Declared;
import dev.wits.schema.xml.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a card says about a node.
 *
 * @param title its name, or else its type
 * @param detail its settings in plain words
 */
public record Wording(String title, String detail) {
    private static final Pattern SLOT = Pattern.compile("\\{(\\w+)}");
    private static final List<String> FLAGS = List.of("Reactive", "Memory", "Shuffle", "Restart");

    /** The built-in nodes whose settings read better as a phrase than as a list. */
    private static final Set<String> COMMON =
            TreeNodes.COMMON.stream().map(AttributeType::name).collect(Collectors.toSet());

    private static final Map<ElementType, String> PHRASES = Map.ofEntries(
            Map.entry(TreeNodes.WAIT, "{Duration}"),
            Map.entry(TreeNodes.TIMEOUT, "after {Duration}"),
            Map.entry(TreeNodes.COOLDOWN, "{Duration}"),
            Map.entry(TreeNodes.SEMAPHORE, "{Limit} at a time"),
            Map.entry(TreeNodes.SERVICE, "every {Interval}"),
            Map.entry(TreeNodes.WAIT_FOR, "{Event}"),
            Map.entry(TreeNodes.CHANCE, "{Probability}"),
            Map.entry(TreeNodes.SET, "{Variable} to {Value}"),
            Map.entry(TreeNodes.SEND, "{Event} to {To}"),
            Map.entry(TreeNodes.CANCEL, "{Key}"),
            Map.entry(TreeNodes.LOG, "{Message}"),
            Map.entry(PlanNodes.TASK, "{Method}"),
            Map.entry(PlanNodes.GOAL, "{That}"),
            Map.entry(PlanNodes.STEP, "at cost {Cost}"),
            Map.entry(TreeNodes.TRAP, "unless {That}"));

    public static Wording of(Element node, Declarations declarations) {
        return Catalogue.typeOf(node)
                .map(type -> of(node, type, declarations))
                .orElseGet(() -> new Wording(
                        node.tag(), node.is(Conflict.TAG) ? "over " + node.value("Over") : "unknown element"));
    }

    static Wording of(Element node, ElementType type, Declarations declarations) {
        String kind = kindOf(node, type);
        String settings = settingsOf(node, type, declarations);
        // "Move to" and "to enemy" share a word.
        String lastWord = kind.substring(kind.lastIndexOf(' ') + 1) + " ";
        if (kind.contains(" ") && settings.startsWith(lastWord)) {
            settings = settings.substring(lastWord.length());
        }
        if (!node.value("Fact").isEmpty() && type.group().equals(PlanNodes.ADD_FACT.group())) {
            settings = node.value("Fact") + (settings.isEmpty() ? "" : ": " + settings);
        }
        if (type.equals(TreeNodes.RUN) && !settings.isEmpty() && !settings.startsWith("“")) {
            settings = "with " + settings;
        }
        String name = node.value("Name");
        if (name.isEmpty() || name.equals(kind)) {
            return new Wording(kind, settings);
        }
        if (settings.equals("reactive")) {
            return new Wording(name, "Reactive " + kind.toLowerCase(Locale.ROOT));
        }
        if (type.equals(TreeNodes.RUN) && settings.isEmpty()) {
            return new Wording(name, "Run " + kind);
        }
        if (type.equals(TreeNodes.SCRIPT) && !settings.isEmpty()) {
            return new Wording(name, settings);
        }
        boolean isList = type.children() == ElementType.Children.MANY && !type.equals(PlanNodes.TASK);
        return new Wording(name, settings.isEmpty() ? kind : kind + (isList ? ", " : " ") + settings);
    }

    private static String kindOf(Element node, ElementType type) {
        if (type.equals(TreeNodes.RUN) && !node.value("Behavior").isEmpty()) {
            return node.value("Behavior");
        }
        boolean ofGame = type.has(ElementType.Trait.ARGUMENTS) && !type.equals(TreeNodes.SEND);
        if (ofGame && !node.value("Type").isEmpty()) {
            return Words.of(node.value("Type"));
        }
        return type.equals(TreeNodes.CONDITION) ? "Check" : Words.of(type.name());
    }

    private static String settingsOf(Element node, ElementType type, Declarations declarations) {
        if (type.equals(TreeNodes.REPEAT) || type.equals(TreeNodes.RETRY)) {
            String count = node.value(type.equals(TreeNodes.REPEAT) ? "Count" : "Attempts");
            return count.isEmpty() ? "for ever" : count.equals("1") ? "once" : count.replaceAll("[{}]", "") + " times";
        }
        if (type.equals(TreeNodes.CONDITION) && node.value("Type").isEmpty()) {
            return node.value("That");
        }
        if (type.equals(TreeNodes.PICK)) {
            String into = node.value("Into").isEmpty() ? "…" : node.value("Into");
            return node.children("Target").stream()
                            .findFirst()
                            .map(target -> targetOf(target) + " ")
                            .orElse("") + "into " + into;
        }
        if (type.equals(TreeNodes.SCRIPT)) {
            return node.text().replaceFirst("(?s)\\s*\n.*", " …");
        }
        Map<AttributeType, String> values = new LinkedHashMap<>();
        String phrase = PHRASES.get(type);
        if (phrase != null || !type.has(ElementType.Trait.ARGUMENTS)) {
            declarations.attributesOf(node, type).stream()
                    .filter(attribute -> !COMMON.contains(attribute.name()))
                    .forEach(attribute -> values.put(attribute, node.value(attribute.name())));
            if (type.equals(TreeNodes.SEND) && isGiven("After", values)) {
                phrase = "{Event} after {After}" + (isGiven("To", values) ? " to {To}" : "")
                        + (isGiven("Key", values) ? ", key {Key}" : "");
            }
        } else {
            phrase = declarations.typeNamedBy(node, type).map(Declared::summary).orElse("");
            declarations
                    .parametersOf(node, type)
                    .forEach(given -> values.put(given, argument(node, type, given.name())));
            Candidates.targetsOf(node, List.copyOf(values.keySet()))
                    .forEach((name, target) ->
                            values.replaceAll((given, text) -> given.name().equals(name) ? targetOf(target) : text));
        }
        return phrase == null || phrase.isEmpty() ? list(values) : fill(phrase, values);
    }

    private static boolean isGiven(String attribute, Map<AttributeType, String> values) {
        return values.entrySet().stream()
                .anyMatch(entry -> entry.getKey().name().equals(attribute)
                        && !entry.getValue().isEmpty());
    }

    private static String targetOf(Element target) {
        return Stream.of("Name", "TargetName", "VariableName", "EntityName")
                .map(target::value)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseGet(() -> switch (target.value("Type").toLowerCase(Locale.ROOT)) {
                    case "entitypicker" -> "an entity";
                    case "positionpicker" -> "a position";
                    case "" -> "…";
                    default -> Words.of(target.value("Type")).toLowerCase(Locale.ROOT);
                });
    }

    private static String argument(Element node, ElementType type, String name) {
        boolean clashes = type.attributes().stream().anyMatch(own -> own.name().equalsIgnoreCase(name));
        return node.children("Argument").stream()
                .filter(argument -> argument.value("Name").equalsIgnoreCase(name))
                .map(Element::text)
                .findFirst()
                .orElse(clashes ? "" : node.value(name));
    }

    private static String fill(String phrase, Map<AttributeType, String> values) {
        return SLOT.matcher(phrase)
                .replaceAll(slot -> Matcher.quoteReplacement(values.entrySet().stream()
                        .filter(entry -> entry.getKey().name().equalsIgnoreCase(slot.group(1)))
                        .map(entry -> orDefault(entry.getValue(), entry.getKey()))
                        .findFirst()
                        .orElse(slot.group())))
                .strip();
    }

    private static String orDefault(String written, AttributeType type) {
        String text = written.isEmpty() ? type.defaultText() : written;
        return text.isEmpty() ? "…" : Words.value(text, type);
    }

    private static String list(Map<AttributeType, String> values) {
        StringJoiner words = new StringJoiner(", ");
        values.forEach((type, written) -> {
            String name = Words.of(type.name()).toLowerCase(Locale.ROOT);
            if (FLAGS.contains(type.name()) && written.equalsIgnoreCase("true")) {
                words.add(name);
            } else if (!written.isEmpty() && !written.equalsIgnoreCase(type.defaultText())) {
                String value = Words.value(written, type);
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
