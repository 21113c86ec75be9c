package dev.wits.runtime.link;

import dev.wits.program.TypedNode;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.NavmeshParts;
import dev.wits.program.value.Space;
import dev.wits.runtime.Scenario;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The numbers of a {@code Navmesh} or of a {@code BodySize}, whether it is compiled, checked or still being edited. */
@FunctionalInterface
public interface NavmeshNumbers {
    OptionalDouble find(String attribute);

    static <N extends TypedNode<N>> Scenario.Navmesh of(N scenario, Space space) {
        return settings(
                scenario.parts(NavmeshParts.NAVMESH).stream()
                        .flatMap(navmesh ->
                                Stream.concat(Stream.of(navmesh), navmesh.parts(NavmeshParts.BODY_SIZE).stream()))
                        .<NavmeshNumbers>map(node -> name -> node.values().containsKey(name)
                                ? OptionalDouble.of(node.number(name))
                                : OptionalDouble.empty())
                        .toList(),
                space);
    }

    /** Takes a navmesh and then its further sizes, or nothing. */
    static Scenario.Navmesh settings(List<NavmeshNumbers> given, Space space) {
        List<NavmeshNumbers> all = given.isEmpty() ? List.of(name -> OptionalDouble.empty()) : given;
        NavmeshNumbers first = all.get(0);
        return new Scenario.Navmesh(
                all.stream()
                        .map(size -> new Scenario.BodySize(
                                size.get(NavmeshParts.HEIGHT, space), size.get(NavmeshParts.RADIUS, space)))
                        .toList(),
                first.find(NavmeshParts.CLIMB.name()),
                first.get(NavmeshParts.SLOPE, space),
                first.get(NavmeshParts.JUMP_DOWN, space),
                first.get(NavmeshParts.JUMP_UP, space),
                first.get(NavmeshParts.JUMP_ACROSS, space));
    }

    private double get(AttributeType attribute, Space space) {
        double usual = Double.parseDouble(attribute.defaultText());
        return find(attribute.name()).orElse(space.scales(attribute.unit()) ? space.units(usual) : usual);
    }
}
