package dev.wits.runtime.engine;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.text.Spelling;
import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.engine.save.SaveFormat;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds and removes a simulation's entities, and gives them their agents and behaviours. */
public final class Spawner {
    /** The behaviours that agents have been given. */
    final Set<String> spawned = new HashSet<>();

    private final LiveSimulation simulation;
    private final List<LiveAgent> agents;
    private long seed;
    private String variant = "";
    private long entityCount;
    private long agentCount;
    private boolean someAreGone;

    Spawner(LiveSimulation simulation, List<LiveAgent> agents, long seed) {
        this.simulation = simulation;
        this.agents = agents;
        this.seed = seed;
    }

    LiveEntity add(Body body) {
        LiveEntity known = simulation.entities.withBody(body);
        return known != null ? known : add(body, ++entityCount);
    }

    public LiveEntity add(Body body, long id) {
        LiveEntity entity = new LiveEntity(simulation, id, body);
        simulation.entities.add(entity);
        if (!LiveSimulation.NO_BODY.equals(body)) {
            simulation.world().added(simulation, entity);
        }
        return entity;
    }

    boolean hasAddedAny() {
        return entityCount > 0;
    }

    void remove(Entity entity) {
        LiveEntity live = own(entity);
        simulation.entities.releaseBody(live);
        simulation.changes.submit(() -> {
            LiveAgent agent = live.agent;
            if (agent != null) {
                agent.program().abort(agent);
                agent.closeOutbox();
                live.agent = null;
            }
            someAreGone = true;
            simulation.entities.remove(live);
            simulation.observers.forEach(observer -> observer.removed(live));
        });
    }

    /** Drops removed entities and their agents in one pass, so that despawning many takes linear time. */
    void forgetTheGone() {
        if (someAreGone) {
            someAreGone = false;
            simulation.entities.all.removeIf(entity -> !entity.exists);
            simulation.scheduler.forgetTheGone();
            simulation.teams.bySide.values().forEach(team -> team.members.removeIf(agent -> !agent.entity().exists));
        }
    }

    LiveAgent spawn(String behavior, Entity entity, SpawnArguments arguments) {
        LiveAgent agent = newAgent(
                simulation.programs().program(behavior, variant), vacant(entity), LiveEntity.sideOf(entity.body()));
        agent.seed(SplitMix.mix(SplitMix.fold(seed, ++agentCount)));
        arguments.giveTo(agent);
        simulation.programs().outfit(agent, behavior, variant, arguments);
        spawned.add(behavior);
        return agent;
    }

    public LiveAgent newAgent(LinkedBehavior program, LiveEntity entity, String side) {
        LiveAgent agent = new LiveAgent(simulation, entity, simulation.team(side), program);
        entity.agent = agent;
        simulation.observers.refresh(agent);
        simulation.changes.submit(() -> {
            agents.add(agent);
            simulation.teams.membersChanged();
        });
        return agent;
    }

    void swap(LiveAgent agent, String behavior, SpawnArguments arguments) {
        spawned.add(behavior);
        simulation.changes.submit(() -> {
            agent.swapNow(simulation.programs().program(behavior, variant));
            arguments.giveTo(agent);
            simulation.programs().outfit(agent, behavior, variant, arguments);
        });
    }

    String variant() {
        return variant;
    }

    void useVariant(String name) {
        List<String> known = simulation.programs().loaded().program().archetypes().values().stream()
                .flatMap(archetype -> archetype.parts(Definitions.VARIANT).stream())
                .map(part -> part.text("Name"))
                .distinct()
                .toList();
        if (!name.isEmpty() && !known.contains(name)) {
            throw new IllegalArgumentException("there is no variant " + Spelling.quote(name) + "; "
                    + Spelling.advice(name, known, "add it to an archetype"));
        }
        variant = name;
    }

    LiveEntity vacant(Entity entity) {
        LiveEntity live = own(entity);
        if (!live.exists || live.agent != null) {
            throw new IllegalArgumentException(live + (live.exists ? " has an agent already" : " has been removed"));
        }
        return live;
    }

    private LiveEntity own(Entity entity) {
        if (entity instanceof LiveEntity live && live.simulation == simulation) {
            return live;
        }
        throw new IllegalArgumentException(entity + " was not added to this simulation");
    }

    Map<String, Object> save() {
        return Map.of("seed", seed, "variant", variant, "entityCount", entityCount, "agentCount", agentCount);
    }

    void restore(Map<?, ?> saved) {
        seed = SaveFormat.get(saved, "seed", Long.class);
        variant = SaveFormat.get(saved, "variant", String.class);
        entityCount = SaveFormat.get(saved, "entityCount", Long.class);
        agentCount = SaveFormat.get(saved, "agentCount", Long.class);
    }
}
