package dev.wits.workspace.scenario;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.text.Markup;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.FreshNames;
import dev.wits.workspace.form.ProjectOutline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives the scenario that Play starts what a behaviour needs in order to be seen: someone who runs it, and its markers. */
public record Staging(Workspace workspace) {
    /** Returns whether Play starts the sandbox, rather than the project's own game. */
    public boolean hasSandbox() {
        return outline()
                .definitions(Definitions.PROJECT)
                .noneMatch(settings -> settings.value("Palettes").equalsIgnoreCase("None")
                        || !settings.value("Command").isBlank());
    }

    public Optional<Element> scenario() {
        return outline()
                .definitions(Definitions.SCENARIO)
                .filter(new ScenarioEdits(workspace)::isPlayed)
                .findFirst();
    }

    /** Returns the scenario that is played, which it first makes if there is none. */
    public Element scenarioOrNew() {
        return scenario().orElseGet(() -> {
            ScenarioEdits edits = new ScenarioEdits(workspace);
            Address made = edits.create(FreshNames.like(
                    "Yard", "", name -> outline().named(name).findAny().isEmpty()));
            edits.play(workspace.find(made).orElseThrow());
            return workspace.find(made).orElseThrow();
        });
    }

    /**
     * Returns whom to put into the scenario for a behaviour to run: the behaviour, or the outermost that runs it. It is
     * nothing if someone there may run it already.
     */
    public Optional<Element> missingRunnerOf(Element behavior) {
        if (!hasSandbox()
                || !ProjectOutline.isBehavior(behavior)
                || behavior.value("Name").isEmpty()) {
            return Optional.empty();
        }
        Optional<Element> played = scenario();
        List<Element> others = outline().definitions().stream()
                .filter(other -> !other.is(Definitions.TEST, Definitions.SCENARIO) || played.equals(Optional.of(other)))
                .toList();
        List<Element> users = Streams.stream(Traverser.<Element>forGraph(used -> others.stream()
                                .filter(other -> !other.equals(used) && refersTo(other, used.value("Name")))
                                .toList())
                        .breadthFirst(behavior))
                .toList();
        return played.filter(users::contains).isPresent()
                ? Optional.empty()
                : users.stream().filter(ProjectOutline::isBehavior).reduce((inner, outer) -> outer);
    }

    /** A job or a spawn can get a name from anywhere, so any value that has it as a word counts, but a label or a type. */
    private static boolean refersTo(Element definition, String name) {
        if (name.isEmpty() || !definition.xml().contains(Markup.text(name))) {
            return false;
        }
        Pattern word = Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "(?![\\w-])");
        return Stream.concat(Stream.of(definition), definition.descendants())
                .filter(inner -> !inner.is(Parts.COMMENT, MachineParts.TRANSITION))
                .flatMap(inner -> Stream.concat(
                        Stream.of(inner.text()),
                        inner.attributes().stream()
                                .filter(given -> Stream.of("Name", "Id", "Type", "Help", "Initial")
                                        .noneMatch(given::is))
                                .map(Attribute::value)))
                .anyMatch(value -> word.matcher(value).find());
    }

    /** Puts someone who runs a behaviour on free ground, as one step. Returns the entity. */
    public Address cast(Element behavior) {
        return workspace.together("Put into the scenario", Address.of(behavior), () -> {
            Element scenario = scenarioOrNew();
            LevelPlace place = groundOf(scenario)
                    .clearOf(OpenGround.placesIn(
                            scenario, TestSteps.SCENARIO_ENTITY, outline().space()));
            return workspace.apply(
                    ScenarioPalette.place(scenario, ScenarioPalette.runnerOf(behavior.value("Name")), place, scenario));
        });
    }

    /** Returns a route of the scenario that is named like one, or that something walks already. */
    public Optional<String> likeliestRoute(Element scenario) {
        Set<String> walked = outline().definitions().stream()
                .flatMap(Element::descendants)
                .map(element -> element.value("Route"))
                .collect(Collectors.toSet());
        List<String> names = List.copyOf(LevelMarkers.of(scenario, new LevelFiles(workspace).of(scenario))
                .places()
                .keySet());
        return Stream.concat(
                        names.stream().filter(name -> name.matches("(?i).*(patrol|route).*")),
                        names.stream().filter(walked::contains))
                .findFirst();
    }

    /** Lays a route round the open ground. */
    public Edit layRoute(Element scenario, String name) {
        return place(scenario, name, groundOf(scenario).round()).labelled("Lay route");
    }

    /** Puts one marker on free ground. */
    public Edit placeMarker(Element scenario, String name) {
        Space space = outline().space();
        List<Point> taken = new ArrayList<>(OpenGround.placesIn(scenario, TestSteps.SCENARIO_ENTITY, space));
        taken.addAll(OpenGround.placesIn(scenario, TestSteps.MARKER, space));
        return place(scenario, name, List.of(groundOf(scenario).clearOf(taken))).labelled("Place marker");
    }

    private static Edit place(Element scenario, String name, List<LevelPlace> places) {
        Edit edit = Edit.pointingAt(scenario);
        for (LevelPlace place : places) {
            edit = edit.then(unused -> Edit.deciding(
                    "",
                    Address.of(scenario),
                    (document, latest) -> ScenarioPalette.place(latest, ScenarioPalette.another(name), place, latest)));
        }
        return edit;
    }

    private OpenGround groundOf(Element scenario) {
        return OpenGround.of(scenario, new LevelFiles(workspace).of(scenario));
    }

    private ProjectOutline outline() {
        return new ProjectOutline(workspace.documents());
    }
}
