package dev.wits.workspace.scenario;

import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.InsertionPoint;
import java.util.List;
import java.util.Optional;

/** The markers of a scenario. Those that share a name make a route, in the order of the file. */
public final class MarkerRoutes {
    private MarkerRoutes() {}

    public static List<String> namesIn(Element scenario) {
        return scenario.children(TestSteps.MARKER).stream()
                .map(marker -> marker.value("Name"))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    /** Returns the route that a marker is on. */
    public static List<Element> through(Element marker) {
        return named(marker.parent().orElseThrow(), marker.value("Name"));
    }

    static List<Element> named(Element scenario, String name) {
        return scenario.children(TestSteps.MARKER).stream()
                .filter(marker -> marker.value("Name").equals(name))
                .toList();
    }

    /** Returns the edit that moves a marker a step along its route, 1 or -1, unless it is at that end. */
    public static Optional<Edit> shift(Element marker, int step) {
        return InsertionPoint.beside(marker, through(marker), step)
                .map(place -> DefinitionEdits.movePart("Reorder route", Address.of(marker), place));
    }
}
