package dev.wits.workspace.form;

import dev.wits.program.Planning;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Place;
import dev.wits.workspace.edit.Template;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What can be added to a planner beside the nodes of any tree, and where it goes. */
public final class PlanPalette {
    private PlanPalette() {}

    /** Lists a planner's own nodes, with a task for each of its methods. Any other definition has none. */
    public static List<PaletteEntry> of(Element definition) {
        String group =
                definition.is("Htn") ? PlanNodes.HTN_GROUP : definition.is("Goap") ? PlanNodes.GOAP_GROUP : "none";
        Stream<PaletteEntry> nodes = TreeNodes.ALL.stream()
                .filter(type -> type.group().equals(group))
                .map(type -> new PaletteEntry(group, type.name(), type.help(), type, templateOf(type, definition)));
        Stream<PaletteEntry> tasks = definition.children("Method").stream()
                .map(method -> method.value("Name"))
                .filter(name -> !name.isEmpty())
                .map(name -> new PaletteEntry(
                        "Tasks",
                        name,
                        "Plans by this method.",
                        PlanNodes.TASK,
                        Template.of("Task").with("Method", name)));
        return Stream.concat(nodes, tasks).toList();
    }

    private static Template templateOf(ElementType type, Element definition) {
        Template blank = Template.of(type.name());
        if (type.equals(PlanNodes.METHOD)) {
            return blank.with("Name", "Method " + (definition.children("Method").size() + 1))
                    .holding(Template.of("Branch"));
        }
        return type.equals(PlanNodes.STEP) ? blank.holding(Template.of("Effects")) : blank;
    }

    /** Returns the place for a planner's node that is added at a selection: in the nearest element that can hold it. */
    public static Optional<Place> placeFor(ElementType type, Element selected) {
        List<ElementType> homes = Planning.homesOf(type);
        Element inner = null;
        for (Element at = selected; at != null; at = at.parent().orElse(null)) {
            if (Catalogue.typeOf(at).filter(homes::contains).isPresent()) {
                return Optional.of(
                        inner == null
                                ? new Place(Place.Side.INSIDE, Address.of(at))
                                : new Place(Place.Side.AFTER, Address.of(inner)));
            }
            inner = at;
        }
        return Optional.empty();
    }
}
