package dev.wits.workspace.scoring;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.DeclaredVariable;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.FreshNames;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.form.RealDefault;
import dev.wits.workspace.form.TargetChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What can be added to a utility selector or a target. As far as it can be, each entry is ready to run as it is.
 *
 * @param subject the utility selector, target or named consideration that is being edited
 */
public record ScoringPalette(Element subject, Declarations declarations) {
    /** The target that is made for something which has none yet. */
    public static final ElementTemplate NEW_TARGET = typed(ScoringParts.TARGET, BuiltInType.ENTITY_PICKER.name());

    private static final ElementTemplate FALLING =
            ElementTemplate.of(ScoringParts.CURVE).with("M", "-1").with("B", "1");

    private static final List<ElementTemplate> CORNERS = List.of(
            ScoringEdits.point(-6, -6), ScoringEdits.point(8, -8), ScoringEdits.point(8, 8), ScoringEdits.point(-6, 6));

    /** Lists an empty option, and one that runs each action and each other behaviour. */
    public List<PaletteEntry> options() {
        List<PaletteEntry> entries = new ArrayList<>();
        ElementTemplate empty = ElementTemplate.of(ScoringParts.OPTION);
        entries.add(PaletteEntry.of("Options", ScoringParts.OPTION, empty.with("Name", empty.tag())));
        entries.addAll(PaletteEntry.includes(Definitions.OPTION_SET, ScoringParts.OPTION, subject, declarations));
        for (PaletteEntry node : PaletteEntry.allOf(declarations)) {
            boolean runs = node.type().equals(TreeNodes.RUN)
                    && node.template().attributes().containsKey("Behavior")
                    && !node.name().equals(subject.value("Name"));
            if (runs || node.type().equals(TreeNodes.ACTION)) {
                ElementTemplate body = ElementTemplate.of(MachineParts.DO).holding(node.template());
                ElementTemplate option = empty.with("Name", node.name()).holding(body);
                String help = "An option that runs this. " + node.help();
                entries.add(new PaletteEntry("Options", node.name(), help, ScoringParts.OPTION, option));
            }
        }
        return entries;
    }

    public List<PaletteEntry> considerations() {
        List<PaletteEntry> entries = types(Namespace.CONSIDERATION, ScoringParts.CONSIDERATION, "Considerations");
        variables()
                .filter(variable ->
                        variable.type().isNumber() || variable.type().equals(ValueType.BOOL))
                .forEach(variable -> entries.add(scoring(variable)));
        declarations.properties().forEach((name, type) -> {
            if (type.isNumber()) {
                entries.add(scoringOwn(name));
            }
        });
        entries.addAll(references(Namespace.NAMED_CONSIDERATION, ScoringParts.CONSIDERATION, "Named considerations"));
        entries.addAll(PaletteEntry.includes(
                Definitions.CONSIDERATION_SET, ScoringParts.CONSIDERATION, subject, declarations));
        return entries;
    }

    private static PaletteEntry scoring(Variable variable) {
        boolean sized = variable.initial() instanceof Expr.Constant constant
                && constant.value() instanceof Number number
                && number.doubleValue() > 1;
        String max = DeclaredVariable.elementOf(variable).value("Default").replaceAll("s$", "");
        return PaletteEntry.of("Variables", variable.name(), "Scores this variable.", ScoringParts.CONSIDERATION)
                .with("Type", BuiltInType.VALUE.name())
                .with("Of", variable.name())
                .with("Max", sized && max.matches("[\\d.]+") ? max : "");
    }

    private PaletteEntry scoringOwn(String property) {
        String usual = RealDefault.ofProperty(property, declarations)
                .filter(text -> text.matches("[1-9]\\d*"))
                .orElse("");
        return PaletteEntry.of(
                        "Its own body",
                        "self." + property,
                        "Scores the agent's own " + property + ".",
                        ScoringParts.CONSIDERATION)
                .with("Type", BuiltInType.VALUE.name())
                .with("Of", "self." + property)
                .with("Max", usual);
    }

    public List<PaletteEntry> filters() {
        List<PaletteEntry> entries = new ArrayList<>();
        for (PaletteEntry entry : types(Namespace.FILTER, ScoringParts.FILTER, "Filters")) {
            if (!isBuiltIn(entry, BuiltInType.GEOMETRY)) {
                entries.add(entry);
                continue;
            }
            ElementTemplate filter = entry.template();
            entries.add(form(entry, "Circle", filter.with("Radius", "10")));
            entries.add(form(entry, "Cone", filter.with("Shape", "Cone").with("Radius", "10")));
            entries.add(form(entry, "Rectangle", filter.with("Shape", "Rectangle")));
            entries.add(form(entry, "Polygon", filter.with("Shape", "Polygon").withChildren(CORNERS.stream())));
        }
        return entries;
    }

    public List<PaletteEntry> sources() {
        List<PaletteEntry> entries = new ArrayList<>();
        for (PaletteEntry entry : types(Namespace.TARGET, ScoringParts.TARGET, "Sources")) {
            if (isBuiltIn(entry, BuiltInType.POSITION_PICKER)) {
                entries.add(form(entry, "Points on a ring", entry.template()));
                ElementTemplate grid = entry.template().with("Points", "Grid").with("Spacing", "2");
                entries.add(form(entry, "Points on a grid", grid));
                entries.add(form(entry, "Markers", entry.template().with("Points", "Markers")));
            } else {
                entries.add(entry);
            }
        }
        variables()
                .filter(variable -> variable.type().equals(ValueType.TARGET))
                .forEach(variable -> entries.add(PaletteEntry.of(
                                "Variables", variable.name(), "Whom or what this variable holds.", ScoringParts.TARGET)
                        .with("Type", BuiltInType.VARIABLE.name())
                        .with("VariableName", variable.name())));
        entries.addAll(references(Namespace.NAMED_TARGET, ScoringParts.TARGET, "Named targets"));
        return entries;
    }

    /** Lists the ways of picking, and offsets. */
    public static List<PaletteEntry> endings() {
        ElementType picker = ScoringParts.PICKER;
        return List.of(
                PaletteEntry.of("Result", "Pick the best", "Takes the top score.", picker)
                        .with("Type", "Best"),
                PaletteEntry.of("Result", "Draw by score", "Draws in proportion to score.", picker)
                        .with("Type", "WeightBasedRandom"),
                PaletteEntry.of("Result", ScoringParts.OFFSETS, ElementTemplate.of(ScoringParts.OFFSETS))
                        .with("X", "2"));
    }

    /** Makes an entry's template fit where it is going: an option's name is its own, and a measure has a subject. */
    public ElementTemplate fitted(ElementTemplate part, Element owner) {
        if (part.is(ScoringParts.OPTION)) {
            String base = requireNonNull(part.attributes().get("Name"));
            Set<String> taken = owner.children(ScoringParts.OPTION).stream()
                    .map(option -> option.value("Name"))
                    .collect(Collectors.toSet());
            return part.with("Name", FreshNames.like(base, " ", name -> !taken.contains(name)));
        }
        Element scored = owner.outwards()
                .dropWhile(at -> at.has(BuiltInType.Trait.COMBINES))
                .findFirst()
                .orElse(owner);
        boolean needsSubject = part.is(ScoringParts.CONSIDERATION)
                && scored.is(ScoringParts.OPTION)
                && scored.children(ScoringParts.TARGET).isEmpty()
                && BuiltInType.find(Namespace.CONSIDERATION, part.attributes().getOrDefault("Type", ""))
                        .filter(measure ->
                                measure.has(BuiltInType.Trait.TAKES_TARGET) && !measure.has(BuiltInType.Trait.COUNTS))
                        .isPresent();
        if (!needsSubject) {
            return part;
        }
        // Which variable is meant cannot be known, so it gets a subject that says what it is.
        return part.withChildren(Stream.concat(Stream.of(nearestEnemy()), part.children().stream()));
    }

    private static ElementTemplate nearestEnemy() {
        ElementTemplate enemy =
                typed(ScoringParts.FILTER, BuiltInType.SIDE.name()).with("Relation", "Enemy");
        ElementTemplate distance = typed(ScoringParts.CONSIDERATION, BuiltInType.DISTANCE.name());
        ElementTemplate near = distance.with("Max", "100").holding(FALLING);
        return NEW_TARGET
                .with("Name", TargetChoice.NEAREST_ENEMY)
                .holding(ElementTemplate.of(ScoringParts.FILTERS).holding(enemy))
                .holding(ElementTemplate.of(ScoringParts.PICKER).holding(near));
    }

    private Stream<Variable> variables() {
        return declarations.behaviorAround(subject).stream()
                .flatMap(behavior -> behavior.variables().values().stream());
    }

    private List<PaletteEntry> types(Namespace namespace, ElementType type, String group) {
        List<PaletteEntry> entries = new ArrayList<>();
        BuiltInType.in(namespace)
                .filter(variant -> !variant.has(BuiltInType.Trait.REFERS)
                        && declarations.type(namespace, variant.name()).isEmpty())
                .filter(variant -> !(variant.has(BuiltInType.Trait.OF_OPTION) && subject.has(Trait.TARGET)))
                .forEach(variant -> entries.add(
                        new PaletteEntry(group, variant.name(), variant.help(), type, startOf(type, variant))));
        for (TypeDeclaration own : declarations.types(namespace)) {
            entries.add(PaletteEntry.of(group, own.name(), own.help(), type).with("Type", own.name()));
        }
        return entries;
    }

    private ElementTemplate startOf(ElementType type, BuiltInType variant) {
        ElementTemplate start = typed(type, variant.name()).with(variant.starting());
        if (variant.equals(BuiltInType.FIRST)) {
            return start.holding(NEW_TARGET);
        }

        return variant.has(BuiltInType.Trait.LESS_IS_BETTER) ? start.holding(FALLING) : start;
    }

    private List<PaletteEntry> references(Namespace namespace, ElementType type, String group) {
        String own = NodeIds.definitionOf(subject).value("Name");
        return declarations.names(namespace).stream()
                .filter(name -> !name.equals(own))
                .map(name -> PaletteEntry.of(group, name, "Uses the one of this name.", type)
                        .with("Type", BuiltInType.NAMED_TARGET.name())
                        .with(type.name() + "Name", name))
                .toList();
    }

    private boolean isBuiltIn(PaletteEntry entry, BuiltInType variant) {
        return entry.name().equals(variant.name())
                && declarations.type(variant.namespace(), variant.name()).isEmpty();
    }

    private static PaletteEntry form(PaletteEntry entry, String name, ElementTemplate template) {
        return new PaletteEntry(entry.group(), name, entry.help(), entry.type(), template);
    }

    private static ElementTemplate typed(ElementType part, String type) {
        return ElementTemplate.of(part).with("Type", type);
    }
}
