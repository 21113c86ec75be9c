package dev.wits.workspace.scenario;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.value.NameType;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.QuickFix;
import java.util.List;
import java.util.Optional;

/** Mends the name of a marker, a route or a door that the level lacks, by giving the scenario one. */
public final class MarkerFixes {
    private MarkerFixes() {}

    public static List<QuickFix> allFor(Diagnosis.Entry problem, Diagnosis diagnosis, Workspace workspace) {
        if (!(problem.finding().cause() instanceof FindingCause.UnknownName unknown)
                || !problem.written().strip().equals(unknown.name())) {
            return List.of();
        }
        Staging staging = new Staging(workspace);
        Element element = diagnosis.subjectOf(problem).orElse(null);
        Element scenario = Optional.ofNullable(element)
                .map(NodeIds::definitionOf)
                .filter(definition -> definition.is(Definitions.SCENARIO))
                .or(staging::scenario)
                .orElse(null);
        if (element == null || scenario == null) {
            return List.of();
        }
        return FormField.named(problem.field(), FormField.allOf(element, diagnosis))
                .flatMap(FormField::markerKind)
                .map(kind -> {
                    boolean isRoute = kind == NameType.ROUTE;
                    // Finding open ground may bake a mesh, so it waits for the click.
                    Edit edit = Edit.deciding(
                            isRoute ? "Lay route" : "Place marker",
                            Address.of(scenario),
                            (document, latest) -> isRoute
                                    ? staging.layRoute(latest, unknown.name())
                                    : staging.placeMarker(latest, unknown.name()));
                    return new QuickFix((isRoute ? "Lay it in " : "Place it in ") + scenario.value("Name"), edit);
                })
                .stream()
                .toList();
    }
}
