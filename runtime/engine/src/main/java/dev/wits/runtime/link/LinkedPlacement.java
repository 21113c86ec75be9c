package dev.wits.runtime.link;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.expression.Expr;
import dev.wits.program.value.Point;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Vector;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.SpawnArguments;
import dev.wits.schema.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A checked {@code Entity} or {@code Marker}, as games see it. */
final class LinkedPlacement implements Scenario.Placement {
    private final CompiledNode node;
    private final Linker linker;
    private final List<String> tags;

    LinkedPlacement(CompiledNode node, Linker linker) {
        this.node = node;
        this.linker = linker;
        this.tags = node.is(TestSteps.MARKER) ? List.of() : node.list("Tags", String.class);
    }

    @Override
    public String name() {
        return node.text("Name");
    }

    @Override
    public String side() {
        return node.text("Side");
    }

    @Override
    public double x() {
        return node.number("X");
    }

    @Override
    public double y() {
        return node.number("Y");
    }

    @Override
    public double z() {
        return node.number("Z");
    }

    @Override
    public double facing() {
        return node.is(TestSteps.MARKER) ? 0 : node.number("Facing");
    }

    @Override
    public boolean hasTag(String tag) {
        return tags.contains(tag);
    }

    @Override
    public String role() {
        return node.text("Role");
    }

    @Override
    public double rank() {
        return node.is(TestSteps.MARKER) ? 0 : node.number("Rank");
    }

    @Override
    public Map<String, Object> properties() {
        Map<String, Object> given = new LinkedHashMap<>();
        for (String name : linker.program.palette().properties().keySet()) {
            if (node.arguments().get(name) instanceof Expr.Constant constant && constant.value() != null) {
                given.put(
                        name,
                        constant.value() instanceof Point at ? Vector.of(at.x(), at.y(), at.z()) : constant.value());
            }
        }
        return given;
    }

    @Override
    public Optional<Agent> spawn(Simulation simulation, Entity entity) {
        LinkedBehaviors running = ((LiveSimulation) simulation).programs();
        Linker version = linker.isVersionOf(running) ? (Linker) running : linker;
        Optional<CompiledNode> current = version.equals(linker) ? Optional.of(node) : twinIn(version);
        CompiledNode entry = current.orElse(node);
        String kind = entry.text(entry.find("Archetype").isPresent() ? "Archetype" : "Behavior");
        if (kind.isEmpty()) {
            return Optional.empty();
        }
        LiveAgent agent = current.isPresent()
                ? ((LiveSimulation) simulation).spawnAwaitingArguments(kind, entity)
                : (LiveAgent) simulation.spawn(kind, entity);
        current.ifPresent(settings -> new AgentInitializer(version).prepare(agent, settings, SpawnArguments.NONE));
        return Optional.of(agent);
    }

    /** After a reload, the settings that count are those of the entity with this name in the new files. */
    private Optional<CompiledNode> twinIn(Linker version) {
        String scenario = node.definition().text("Name");
        return version.program.scenarios().stream()
                .filter(each -> each.text("Name").equals(scenario))
                .flatMap(each -> each.parts(node.type()).stream())
                .filter(each -> each.text("Name").equals(name()))
                .findFirst();
    }

    @Override
    public Problem error(String message) {
        return node.origin().error(message);
    }
}
