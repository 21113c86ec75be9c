package dev.wits.workspace.scenario;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.NavmeshParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.Space;
import dev.wits.schema.value.Outline;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.ProjectOutline;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes scenarios, chooses the one to play, and moves what stands in them. */
public record ScenarioEdits(Workspace workspace) {
    /** Adds a scenario with a walled level of its own, as one step. */
    public Address create(String name) {
        String file = workspace.fileFor(name);
        return workspace.together("New scenario", Address.ofFile(file), () -> {
            Address made = workspace.apply(DefinitionEdits.add(
                    file, ElementTemplate.of(Definitions.SCENARIO).with("Name", name)));
            return new LevelFiles(workspace)
                    .make(workspace.find(made).orElseThrow(), LevelFiles.USUAL_WIDTH, LevelFiles.USUAL_HEIGHT);
        });
    }

    /** Returns whether the game starts with a scenario: the one that the project names, or else the first. */
    public boolean isPlayed(Element scenario) {
        String named = definitions(Definitions.PROJECT)
                .findFirst()
                .map(project -> project.value("Scenario"))
                .orElse("");
        return definitions(Definitions.SCENARIO)
                .filter(candidate -> named.isEmpty() || candidate.value("Name").equals(named))
                .findFirst()
                .equals(Optional.of(scenario));
    }

    /** Has the game start with a scenario. A project without settings gets them, in the scenario's file. */
    public Address play(Element scenario) {
        String name = scenario.value("Name");
        Address address = Address.of(scenario);
        Edit edit = definitions(Definitions.PROJECT)
                .findFirst()
                .map(project -> ValueEdits.set(Address.of(project), "Scenario", name))
                .orElseGet(() -> DefinitionEdits.add(
                        address.file(), ElementTemplate.of(Definitions.PROJECT).with("Scenario", name)));
        // Undoing it leads back to the scenario, wherever the settings are.
        return workspace.together("Play this scenario", address, () -> {
            workspace.apply(edit);
            return address;
        });
    }

    private Stream<Element> definitions(ElementType type) {
        return new ProjectOutline(workspace.documents()).definitions(type);
    }

    /** Puts entities and markers of one file at the centres of cells. */
    public static Edit move(Map<Address, LevelPlace> places) {
        return places.entrySet().stream()
                .flatMap(place -> place.getValue().attributes().entrySet().stream()
                        .map(axis -> setNumber(place.getKey(), axis.getKey(), axis.getValue())))
                .reduce((first, second) -> first.then(unused -> second))
                .orElseThrow()
                .labelled("Move");
    }

    public static Edit reshape(Address region, Outline outline, Space space) {
        return ValueEdits.set(region, "Corners", outline.text(space)).labelled("Reshape region");
    }

    /** Gives an entity a heading, in degrees from the right towards the bottom. */
    public static Edit turn(Address entity, int degrees) {
        return setNumber(entity, "Facing", String.valueOf(Math.floorMod(degrees, 360)))
                .labelled("Turn");
    }

    /** A number that is left out is 0, and need not be written to stay so. */
    private static Edit setNumber(Address address, String name, String number) {
        return Edit.deciding("Set " + name, address, (document, element) -> {
            String value = number.equals("0") && element.attribute(name).isEmpty() ? "" : number;
            return ValueEdits.set(address, name, value);
        });
    }

    /** Gives an entity one more starting value, yet to be filled in. */
    public static Edit addStartingValue(Address entity) {
        return DefinitionEdits.addPart(
                "Add starting value", InsertionPoint.inside(entity), ElementTemplate.of(TestSteps.SET));
    }

    /** Gives a scenario the settings for baking its mesh, all at their defaults. */
    public static Edit addNavmesh(Element scenario) {
        return DefinitionEdits.addAfter(
                "Add navmesh settings", Address.of(scenario), ElementTemplate.of(NavmeshParts.NAVMESH), Parts.COMMENT);
    }
}
