package dev.wits.workspace.form;

import dev.wits.program.Planning;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.SetParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.InsertionPoint;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What can be added to a planner beside the nodes of any tree, and where it goes. */
public final class PlanPalette {
    private PlanPalette() {}

    /** Lists a planner's own nodes, with a task for each of its methods. Any other definition has none. */
    public static List<PaletteEntry> of(Element definition, Declarations declarations) {
        String group = definition.is(Definitions.HTN)
                ? PlanNodes.HTN_GROUP
                : definition.is(Definitions.GOAP, Definitions.GOAP_SET) ? PlanNodes.GOAP_GROUP : "none";
        Stream<PaletteEntry> nodes = TreeNodes.ALL.stream()
                .filter(type -> type.group().equals(group) && !type.has(ElementType.Trait.INCLUDES))
                .map(type -> PaletteEntry.of(group, type, templateOf(type, definition)));
        Stream<PaletteEntry> tasks = definition.children(PlanNodes.METHOD).stream()
                .map(method -> method.value("Name"))
                .filter(name -> !name.isEmpty())
                .map(name -> PaletteEntry.of("Tasks", name, "Plans by this method.", PlanNodes.TASK)
                        .with("Method", name));
        List<PaletteEntry> sets = group.equals(PlanNodes.GOAP_GROUP)
                ? PaletteEntry.includes(Definitions.GOAP_SET, SetParts.INCLUDE_STEPS, definition, declarations)
                : List.of();
        return Stream.of(nodes, sets.stream(), tasks)
                .flatMap(entries -> entries)
                .toList();
    }

    private static ElementTemplate templateOf(ElementType type, Element definition) {
        ElementTemplate blank = ElementTemplate.of(type);
        if (type.equals(PlanNodes.METHOD)) {
            int number = definition.children(PlanNodes.METHOD).size() + 1;
            return blank.with("Name", "Method " + number).holding(ElementTemplate.of(PlanNodes.BRANCH));
        }
        return type.equals(PlanNodes.STEP) ? blank.holding(ElementTemplate.of(PlanNodes.EFFECTS)) : blank;
    }

    /** Returns the place for a planner's node that is added at a selection: in the nearest element that can hold it. */
    public static Optional<InsertionPoint> placeFor(ElementType type, Element selected) {
        Predicate<Element> isHome =
                at -> at.type().filter(Planning.homesOf(type)::contains).isPresent();
        return isHome.test(selected)
                ? Optional.of(InsertionPoint.inside(selected))
                : selected.outwards()
                        .filter(at -> at.parent().filter(isHome).isPresent())
                        .findFirst()
                        .map(InsertionPoint::after);
    }
}
