package dev.wits.program;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A setting of a compiled node. The compiler, the bundle's reader and its JSON Schema all learn from here what the
 * catalogue's attributes become.
 *
 * @param attribute its name and type, and what it may hold
 * @param required whether every node has it, since it must be written or has a default
 */
public record SettingType(AttributeType attribute, Content content, boolean required) {
    /** What a setting holds. */
    public enum Content {
        /** The attribute's own value. */
        VALUE,
        /** States, by their numbers in the {@link StateChart}. */
        STATES,
        /** The names of events, where "*" stands for all. */
        EVENTS,
        TAGS,
        /** A method, by its place among the planner's children. */
        METHOD,
        /** A script, or a trap's test, as it was written. */
        TEXT
    }

    private record Kind(ElementType type, String variant) {}

    private static final Set<ElementType> ONLY_IN_SOURCE =
            Set.of(Parts.COMMENT, Parts.DRAFT, Parts.ARGUMENT, Parts.PARAMETER, Parts.OWN_VARIABLE);
    private static final Set<Form> FIXED = Set.of(Form.TEXT, Form.WORD, Form.REFERENCE, Form.FIXED);
    private static final Map<ElementType, List<SettingType>> PLAIN = new ConcurrentHashMap<>();
    private static final Map<Kind, List<SettingType>> WITH_VARIANTS = new ConcurrentHashMap<>();

    /** Tells whether the compiler makes a node of a part. */
    public static boolean isCompiled(ElementType part) {
        return !ONLY_IN_SOURCE.contains(part) && !part.has(ElementType.Trait.INCLUDES) && !part.equals(SetParts.EXTEND);
    }

    /** Returns the settings of a kind of node, with those of its built-in type and those that its parent gives it. */
    public static List<SettingType> of(ElementType type, String variant, Optional<ElementType> parent) {
        List<SettingType> own = variant.isEmpty()
                ? PLAIN.computeIfAbsent(type, plain -> describe(new Kind(plain, "")))
                : WITH_VARIANTS.computeIfAbsent(new Kind(type, variant), SettingType::describe);
        if (parent.isEmpty() || parent.get().childAttributes().isEmpty() || !type.isTreeNode()) {
            return own;
        }
        return Stream.concat(
                        own.stream(), parent.get().childAttributes().stream().map(SettingType::plain))
                .toList();
    }

    private static List<SettingType> describe(Kind kind) {
        ElementType type = kind.type();
        List<SettingType> settings = new ArrayList<>();
        for (AttributeType attribute : type.attributes()) {
            if (!isForPeople(attribute)) {
                settings.add(describe(attribute, kind));
            }
        }
        BuiltInType.find(type.typeNamespace(), kind.variant())
                .ifPresent(variant -> variant.parameters().forEach(parameter -> settings.add(plain(parameter))));
        if (type.has(ElementType.Trait.TEXT) || type.equals(TreeNodes.TRAP)) {
            settings.add(fixed("Text", ValueType.STRING, Content.TEXT));
        }
        return List.copyOf(settings);
    }

    private static boolean isForPeople(AttributeType attribute) {
        String name = attribute.name();
        return name.equals("Id") || name.equals("Disabled") || (name.equals("Name") && !attribute.required());
    }

    private static SettingType describe(AttributeType attribute, Kind kind) {
        String name = attribute.name();
        ElementType type = kind.type();
        boolean isTransition = type.equals(MachineParts.TRANSITION);
        if (name.equals("Initial") || (name.equals("To") && (isTransition || type.equals(MachineParts.HISTORY)))) {
            return fixed(name, ValueType.INT.list(), Content.STATES);
        } else if (name.equals("Event") && isTransition) {
            return fixed(name, ValueType.STRING.list(), Content.EVENTS);
        } else if (name.equals("Tags") && type.equals(TestSteps.SCENARIO_ENTITY)) {
            return fixed(name, ValueType.STRING.list(), Content.TAGS);
        } else if (name.equals("Method") && type.equals(PlanNodes.TASK)) {
            return fixed(name, ValueType.INT, Content.METHOD);
        }
        // A reference that leaves these out takes those of the consideration that it names.
        boolean inherited = kind.variant().equals("Reference") && (name.equals("As") || name.equals("Scale"));
        // A Do has Repeat only if it says so, which leaves it readable by engines that lack that.
        return plain(inherited || type.equals(MachineParts.DO) ? attribute.byDefault("") : attribute);
    }

    private static SettingType plain(AttributeType attribute) {
        return new SettingType(
                attribute,
                Content.VALUE,
                attribute.required() || !attribute.defaultText().isEmpty());
    }

    private static SettingType fixed(String name, ValueType type, Content content) {
        return new SettingType(AttributeType.of(name, Form.FIXED, type, ""), content, true);
    }

    public String name() {
        return attribute.name();
    }

    /** Tells whether it is a constant or a word, and never an expression. */
    public boolean isFixed() {
        return FIXED.contains(attribute.form());
    }
}
