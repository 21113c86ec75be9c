package dev.wits.diagram.form;

import dev.wits.diagram.DisplayText;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.DeclaredVariable;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Something that a blackboard or an archetype gets from what it extends.
 *
 * @param source the element that gives it
 * @param kind its type, or what sort of setting it is
 * @param overridden whether a later setting takes its place
 */
public record InheritedValue(Element source, String name, String kind, String value, boolean overridden) {
    private static final String ARGUMENT = "argument";

    /** Lists what a definition inherits, in the order in which it applies. */
    public static List<InheritedValue> allOf(Element definition, Declarations declarations) {
        String parent = definition.value("Extends");
        if (definition.is(Definitions.BLACKBOARD)) {
            return declarations.blackboard(parent).stream()
                    .flatMap(blackboard -> blackboard.variables().values().stream())
                    .map(DeclaredVariable::elementOf)
                    .filter(variable -> !isIn(variable, definition))
                    .map(InheritedValue::variable)
                    .toList();
        }
        return definition.is(Definitions.ARCHETYPE) ? ofArchetype(definition, declarations) : List.of();
    }

    /** Returns the name of the definition that it comes from. */
    public String from() {
        return NodeIds.definitionOf(source).value("Name");
    }

    /** Returns what an archetype or one of its variants gets for an attribute that it leaves out. */
    public static Optional<InheritedValue> valueOf(String attribute, Element element, Declarations declarations) {
        Element archetype = NodeIds.definitionOf(element);
        List<InheritedValue> applied = new ArrayList<>(allOf(archetype, declarations));
        String inVariant = ARGUMENT;
        if (element.is(Definitions.VARIANT)) {
            addSettings(archetype, "", applied);
            inVariant += " in " + element.value("Name");
        }
        // A variant's settings apply after all the others, so they are looked for first.
        return Stream.of(inVariant, ARGUMENT, "")
                .flatMap(kind -> applied.stream()
                        .filter(setting -> setting.kind.equals(kind)
                                && DisplayText.of(setting.name).equalsIgnoreCase(DisplayText.of(attribute)))
                        .reduce((earlier, later) -> later)
                        .stream())
                .findFirst();
    }

    /** Definitions that extend each other in a circle would otherwise inherit from themselves. */
    private static boolean isIn(Element element, Element definition) {
        return NodeIds.definitionOf(element).value("Name").equals(definition.value("Name"));
    }

    private static InheritedValue variable(Element variable) {
        String scope = variable.value("Scope").toLowerCase(Locale.ROOT);
        String shared = scope.isEmpty() || scope.equals("agent") ? "" : ", " + scope;
        return new InheritedValue(
                variable, variable.value("Name"), variable.value("Type") + shared, variable.value("Default"), false);
    }

    private static List<InheritedValue> ofArchetype(Element archetype, Declarations declarations) {
        List<Element> lineage = new ArrayList<>(declarations.archetypes().lineage(archetype.value("Extends")));
        lineage.removeIf(ancestor -> isIn(ancestor, archetype));
        lineage.add(archetype);
        List<InheritedValue> all = new ArrayList<>();
        lineage.forEach(owner -> addSettings(owner, "", all));
        for (Element owner : lineage) {
            owner.children(Definitions.VARIANT)
                    .forEach(variant -> addSettings(variant, " in " + variant.value("Name"), all));
        }
        List<InheritedValue> inherited = new ArrayList<>();
        for (Element ancestor : lineage.subList(0, lineage.size() - 1)) {
            if (!ancestor.value("Behavior").isEmpty()) {
                inherited.add(new InheritedValue(ancestor, "Behaviour", "", ancestor.value("Behavior"), false));
            }
        }
        for (int i = 0; i < all.size(); i++) {
            InheritedValue setting = all.get(i);
            if (!isIn(setting.source, archetype)) {
                boolean lost = all.subList(i + 1, all.size()).stream()
                        .filter(setting::isSameAs)
                        .findFirst()
                        .filter(InheritedValue::startsAfresh)
                        .isPresent();
                inherited.add(new InheritedValue(setting.source, setting.name, setting.kind, setting.value, lost));
            }
        }
        return inherited;
    }

    private static void addSettings(Element owner, String variant, List<InheritedValue> settings) {
        GivenArguments.of(owner)
                .forEach((name, value) ->
                        settings.add(new InheritedValue(owner, name, ARGUMENT + variant, value, false)));
        for (Element set : owner.children(TestSteps.SET)) {
            settings.add(new InheritedValue(
                    set, set.variable("Variable"), "starting value" + variant, set.value("Value"), false));
        }
    }

    private boolean isSameAs(InheritedValue other) {
        return name.equals(other.name) && kind.equals(other.kind);
    }

    /** A value such as {@code health * 2} builds on the earlier one, which therefore still counts. */
    private boolean startsAfresh() {
        return kind.startsWith(ARGUMENT)
                || Pattern.compile("[^\\w.]+").splitAsStream(value).noneMatch(name::equals);
    }
}
