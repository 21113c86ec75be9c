package dev.wits.editor.target;

import dev.wits.level.model.LevelData;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.Space;
import dev.wits.runtime.Region;
import dev.wits.runtime.Regions;
import dev.wits.runtime.Up;
import dev.wits.schema.value.Outline;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.preview.PreviewBody;
import dev.wits.testkit.preview.PreviewLevel;
import dev.wits.testkit.preview.PreviewWorld;
import dev.wits.workspace.form.ProjectOutline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Sets up a target's map from a scenario: its level, and its entities, markers and regions where they start. */
record ScenarioGround(Element scenario, MapLevel level, Space space) {
    List<Element> entities() {
        return scenario.children(TestSteps.SCENARIO_ENTITY).stream()
                .filter(entity -> !entity.isDisabled())
                .toList();
    }

    /** Returns the name of the first entity whose behaviour leads to a definition, or else of the first of all, or "". */
    String userOf(Element definition, ProjectOutline outline) {
        Map<String, Element> definitions = new HashMap<>();
        outline.definitions().forEach(each -> definitions.putIfAbsent(each.value("Name"), each));
        // What did not lead there from one entity will not from the next.
        Set<Element> passed = new HashSet<>(Set.of(scenario));
        return Stream.concat(
                        entities().stream().filter(entity -> leadsTo(entity, definition, definitions, passed)),
                        entities().stream())
                .map(entity -> entity.value("Name"))
                .findFirst()
                .orElse("");
    }

    private static boolean leadsTo(
            Element from, Element wanted, Map<String, Element> definitions, Set<Element> passed) {
        List<Element> named = Stream.concat(Stream.of(from), from.descendants())
                .flatMap(part -> part.attributes().stream())
                .filter(attribute -> !attribute.name().equalsIgnoreCase("Name"))
                .flatMap(attribute -> Stream.ofNullable(definitions.get(attribute.value())))
                .toList();
        return named.contains(wanted)
                || named.stream().anyMatch(next -> passed.add(next) && leadsTo(next, wanted, definitions, passed));
    }

    /** Takes the name of the entity that picks, and tells which markers matter. */
    PreviewWorld ground(String agent, Predicate<String> isWanted) {
        List<PreviewBody> figures = new ArrayList<>();
        entities().stream()
                .map(entity -> figureOf(
                        entity, entity.value("Name").equals(agent) ? PreviewBody.Kind.AGENT : PreviewBody.Kind.DUMMY))
                .sorted(Comparator.comparing(PreviewBody::kind))
                .forEach(figures::add);
        if (figures.isEmpty() || figures.get(0).kind() != PreviewBody.Kind.AGENT) {
            figures.add(0, standIn());
        }
        Stream<PreviewBody> ofLevel = level.cells().stream()
                .flatMap(cells -> cells.markers().stream())
                .map(marker -> PreviewBody.of(PreviewBody.Kind.MARKER, marker.name(), marker.x(), marker.y()));
        Stream<PreviewBody> ofScenario =
                scenario.children(TestSteps.MARKER).stream().map(marker -> figureOf(marker, PreviewBody.Kind.MARKER));
        Stream.concat(ofLevel, ofScenario)
                .filter(marker -> isWanted.test(marker.name()))
                .forEach(figures::add);
        return new PreviewWorld(figures, List.of()).on(previewLevel());
    }

    /** The agent of a scenario that has no entity stands in the middle. */
    private PreviewBody standIn() {
        PreviewBody agent = PreviewBody.of(PreviewBody.Kind.AGENT, "self", 0, 0);
        return level.extent()
                .map(extent -> level.settle(agent.at(extent.getCenterX(), extent.getCenterY())))
                .orElse(agent);
    }

    private PreviewBody figureOf(Element placed, PreviewBody.Kind kind) {
        Map<String, Object> traits = new HashMap<>();
        for (Attribute attribute : placed.attributes()) {
            double number = placed.number(attribute.name(), Double.NaN);
            boolean isFlag = attribute.value().matches("(?i)true|false");
            traits.put(
                    attribute.name(),
                    isFlag
                            ? (Object) placed.flag(attribute.name())
                            : Double.isNaN(number) ? attribute.value() : (Object) number);
        }
        Stream.of(PreviewBody.SIDE, PreviewBody.TAGS, PreviewBody.ROLE)
                .forEach(text -> traits.put(text.name(), placed.value(text.name())));
        traits.put(PreviewBody.RANK.name(), placed.number("Rank", 0));
        double y = metres(placed, "Y");
        double z = metres(placed, "Z");
        traits.put(PreviewBody.ELEVATION.name(), space.height(y, z));
        return new PreviewBody(
                kind,
                placed.value("Name"),
                metres(placed, "X"),
                space.ground(y, z),
                placed.number("Facing", 0),
                traits);
    }

    private double metres(Element placed, String axis) {
        return placed.number(axis, 0) / space.unitsPerMetre();
    }

    /** A region that has errors is left out; the checker reports those. */
    PreviewLevel previewLevel() {
        List<Region> regions = new ArrayList<>();
        for (LevelData.Area area : level.cells().map(LevelData::areas).orElse(List.of())) {
            regions.add(
                    new Region(area.name(), area.coordinates().map(space::units).toArray()));
        }
        for (Element region : scenario.children(TestSteps.REGION)) {
            double[] corners = Outline.read(region.value("Corners"), space).corners().stream()
                    .flatMapToDouble(corner -> DoubleStream.of(space.units(corner.x()), space.units(corner.y())))
                    .toArray();
            double bottom = region.number("Bottom", Double.NEGATIVE_INFINITY);
            double top = region.number("Top", Double.POSITIVE_INFINITY);
            if (corners.length >= 6 && DoubleStream.of(corners).allMatch(Double::isFinite) && bottom < top) {
                regions.add(new Region(region.value("Name"), corners).between(bottom, top));
            }
        }
        return new PreviewLevel(level.sight(), new Regions(space.yIsUp() ? Up.Y : Up.Z, regions));
    }
}
