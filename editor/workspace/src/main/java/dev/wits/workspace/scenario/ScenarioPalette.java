package dev.wits.workspace.scenario;

import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.Space;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.value.Outline;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.FreshNames;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.form.PaletteEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;

/** What can be placed in a scenario, and the name, the side and the line of the file that a newcomer gets. */
public final class ScenarioPalette {
    private ScenarioPalette() {}

    /** Lists each archetype and behaviour as an entity, a plain entity, markers old and new, and a region. */
    public static List<PaletteEntry> palette(Element scenario, Declarations declarations) {
        List<PaletteEntry> entries = new ArrayList<>();
        entries.add(entity("Basics", "Plain entity", "Something with no behaviour, such as a dummy.", "Behavior", ""));
        entries.add(marker("Basics", "New marker or route", "A named place. Place more to make it a route.", ""));
        entries.add(
                PaletteEntry.of("Basics", "New region", "A named area, for filters and conditions.", TestSteps.REGION));
        for (String name : declarations.archetypes().names()) {
            entries.add(entity("Archetypes", name, "An agent of this kind.", "Archetype", name));
        }
        for (BehaviorDeclaration behavior : declarations.behaviors()) {
            entries.add(runnerOf(behavior.name()));
        }
        for (String name : MarkerRoutes.namesIn(scenario)) {
            entries.add(another(name));
        }
        return entries;
    }

    /** Returns the entry for one more marker of a name. */
    public static PaletteEntry another(String route) {
        return marker("Markers", route, "One more marker on this route.", route);
    }

    static PaletteEntry runnerOf(String behavior) {
        return entity("Behaviours", behavior, "An agent that runs this.", "Behavior", behavior);
    }

    private static PaletteEntry entity(String group, String name, String help, String attribute, String value) {
        return PaletteEntry.of(group, name, help, TestSteps.SCENARIO_ENTITY).with(attribute, value);
    }

    private static PaletteEntry marker(String group, String title, String help, String name) {
        return PaletteEntry.of(group, title, help, TestSteps.MARKER).with("Name", name);
    }

    /**
     * Places a palette's entry on a cell. An entity goes after the others, and a marker at the end of its route.
     *
     * @param selected if it is a marker of the same route, the new one follows it instead
     */
    public static Edit place(Element scenario, PaletteEntry entry, LevelPlace where, Element selected) {
        Map<String, String> given = entry.template().attributes();
        if (entry.type().equals(TestSteps.MARKER)) {
            String name = given.getOrDefault("Name", freshName(scenario, "route"));
            List<Element> route = MarkerRoutes.named(scenario, name);
            InsertionPoint place = InsertionPoint.afterLast(route.contains(selected) ? List.of(selected) : route)
                    .orElse(InsertionPoint.inside(scenario));
            return DefinitionEdits.addPart(
                    "Place marker", place, at(entry.template().with("Name", name), where));
        }
        String archetype = given.getOrDefault("Archetype", "");
        String behavior = given.getOrDefault("Behavior", "");
        String kind = archetype + behavior;
        ElementTemplate named = ElementTemplate.of(TestSteps.SCENARIO_ENTITY)
                .with("Name", freshName(scenario, kind.isEmpty() ? "entity" : stemOf(kind)))
                .with("Side", kind.isEmpty() ? "" : sideFor(scenario, kind));
        ElementTemplate entity = at(named, where).with("Archetype", archetype).with("Behavior", behavior);
        return DefinitionEdits.addAfter(
                "Place entity", Address.of(scenario), entity, Parts.COMMENT, TestSteps.SCENARIO_ENTITY);
    }

    /** Adds a region with a fresh name. Its heights are in metres, and an infinite one is left out. */
    public static Edit drawRegion(Element scenario, Outline outline, double bottom, double top, Space space) {
        DoubleFunction<String> height =
                metres -> Double.isFinite(metres) ? Numbers.text(space.units(Math.round(10 * metres) / 10.0)) : "";
        ElementTemplate region = ElementTemplate.of(TestSteps.REGION)
                .with("Name", freshName(scenario, "region"))
                .with("Corners", outline.text(space))
                .with("Bottom", height.apply(bottom))
                .with("Top", height.apply(top));
        return DefinitionEdits.addPart("Draw region", InsertionPoint.inside(scenario), region);
    }

    private static ElementTemplate at(ElementTemplate template, LevelPlace where) {
        ElementTemplate placed = template;
        for (Map.Entry<String, String> axis : where.attributes().entrySet()) {
            placed = placed.with(axis.getKey(), axis.getValue());
        }
        return placed;
    }

    private static String stemOf(String kind) {
        return kind.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|\\s+", "-").toLowerCase(Locale.ROOT);
    }

    private static String freshName(Element scenario, String stem) {
        Set<String> taken =
                scenario.children().stream().map(child -> child.value("Name")).collect(Collectors.toSet());
        return FreshNames.numbered(stem + "-", 1, name -> !taken.contains(name));
    }

    /** Joins the last of its kind. A new kind opposes a side that has no enemy yet, or else joins the first side. */
    private static String sideFor(Element scenario, String kind) {
        List<Element> sided = scenario.children(TestSteps.SCENARIO_ENTITY).stream()
                .filter(entity -> !entity.value("Side").isEmpty())
                .toList();
        List<String> sides =
                sided.stream().map(entity -> entity.value("Side")).distinct().toList();
        String forNewKind = switch (sides.size()) {
            case 0 -> "Blue";
            case 1 -> sides.get(0).equalsIgnoreCase("Red") ? "Blue" : "Red";
            default -> sides.get(0);
        };
        return sided.stream()
                .filter(entity -> kind.equals(entity.value("Archetype") + entity.value("Behavior")))
                .map(entity -> entity.value("Side"))
                .reduce(forNewKind, (earlier, later) -> later);
    }
}
