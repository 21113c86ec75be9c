package dev.wits.runtime.engine.save;

import static dev.wits.runtime.engine.save.SaveFormat.get;

import dev.wits.program.expression.Variable.Home;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.Space;
import dev.wits.runtime.Body;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.save.SaveFormat.EntityName;
import dev.wits.runtime.engine.state.StateOwner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Saves and restores a whole simulation, or one agent of it. Restoring returns what did not carry over. */
public final class SimulationSave {
    private final LiveSimulation simulation;
    private final LinkedBehaviors library;
    final List<RestoreLoss> lost = new ArrayList<>();

    public SimulationSave(LiveSimulation simulation) {
        this.simulation = simulation;
        this.library = simulation.programs();
    }

    public byte[] save() {
        Map<String, Object> saved = new LinkedHashMap<>(simulation.saveOwnFields());
        saveSpace(saved);
        new WorldSave(simulation).save(saved, Saveable::save);
        Stream<List<?>> entities = simulation.entities.existing().stream()
                .map(entity -> List.of(entity, entity.body() != LiveSimulation.NO_BODY));
        saved.put("entities", entities.toList());
        Stream<List<?>> agents = simulation.liveAgents().stream()
                .map(agent ->
                        List.of(agent.entity(), agent.team().side, new AgentSave(agent).save(/* asData= */ true)));
        saved.put("agents", agents.toList());
        Map<String, Object> teams = new TreeMap<>();
        simulation.teams.bySide.forEach((side, team) -> teams.put(side, saveHolder(team, Home.TEAM)));
        saved.put("teams", teams);
        saved.put("world", saveHolder(simulation.shared, Home.WORLD));
        return new SavedObjects(simulation).write(saved);
    }

    public byte[] save(LiveAgent agent) {
        Map<String, Object> saved = new LinkedHashMap<>(Map.of("self", agent.entity()));
        saveSpace(saved);
        new WorldSave(simulation).save(saved, (part, out) -> part.saveAgent(agent.entity(), out));
        saved.putAll(new AgentSave(agent).save(/* asData= */ true));
        return new SavedObjects(simulation).write(saved);
    }

    private void saveSpace(Map<String, Object> saved) {
        if (!simulation.space.equals(Space.USUAL)) {
            saved.put("space", wordsFor(simulation.space));
        }
    }

    private Map<?, ?> read(byte[] bytes) {
        Map<?, ?> read = SaveFormat.read(bytes);
        String then = read.get("space") instanceof String words ? words : wordsFor(Space.USUAL);
        String now = wordsFor(simulation.space);
        if (!then.equals(now)) {
            lost.add(new RestoreLoss(
                    "the save",
                    "it was made with " + then + " and the project has " + now + ", so its places are wrong"));
        }
        return read;
    }

    private static String wordsFor(Space space) {
        return "Up=" + (space.yIsUp() ? "Y" : "Z") + " UnitsPerMetre=" + Numbers.text(space.unitsPerMetre());
    }

    Map<String, Object> saveHolder(StateOwner owner, Home home) {
        return new TreeMap<>(Map.of(
                "variables", AgentSave.saveVariables(library.blackboards().in(home), owner),
                "memories", library.memories().save(owner, simulation.now())));
    }

    public List<String> restore(byte[] bytes, Simulation.Bodies bodies) {
        Map<?, ?> read = read(bytes);
        Map<Long, LiveEntity> entities = new HashMap<>();
        for (Object each : get(read, "entities", List.class)) {
            if (!(each instanceof List<?> pair && pair.size() == 2 && pair.get(0) instanceof EntityName name)) {
                throw SaveFormat.damaged(null);
            }
            Body body =
                    Objects.equals(pair.get(1), true) ? bodies.bodyOf(name.id(), name.name()) : LiveSimulation.NO_BODY;
            LiveEntity namesake = body == null ? null : simulation.entities.withBody(body);
            if (body != null && namesake == null) {
                entities.put(name.id(), simulation.spawner.add(body, name.id()));
            } else {
                String gave = namesake == null ? "no body" : "the body of entity " + namesake.id() + " again";
                lost.add(new RestoreLoss(
                        name.name(), "the game gave " + gave + " for entity " + name.id() + ", so it is left out"));
            }
        }
        Map<?, ?> saved = SaveFormat.resolve(read, simulation, name -> entities.get(name.id()));
        unlessDamaged(() -> restoreAll(saved));
        return lost.stream().map(RestoreLoss::toString).toList();
    }

    /** A save's checksum is right, so a value of the wrong kind was put there by someone who edited it. */
    private static void unlessDamaged(Runnable restore) {
        try {
            restore.run();
        } catch (ClassCastException | IndexOutOfBoundsException | NullPointerException wrongShape) {
            throw SaveFormat.damaged(wrongShape);
        }
    }

    private void restoreAll(Map<?, ?> read) {
        simulation.restoreOwnFields(read);
        // The game may look for its objects in what its world has just restored.
        new WorldSave(simulation).restore(read, lost, Saveable::restore);
        Map<?, ?> saved = new SavedObjects(simulation).find(read, lost);
        restoreHolder(simulation.shared, Home.WORLD, get(saved, "world", Map.class), "the world");
        Map<?, ?> teams = get(saved, "teams", Map.class);
        teams.forEach((side, team) ->
                restoreHolder(simulation.team((String) side), Home.TEAM, (Map<?, ?>) team, "the team " + side));

        for (Object each : get(saved, "agents", List.class)) {
            List<?> agent = (List<?>) each;
            if (agent.get(0) instanceof LiveEntity entity && entity.exists) {
                restoreAgent((Map<?, ?>) agent.get(2), entity, (String) agent.get(1));
            }
        }
        simulation.scheduler.restoreLanes(saved);
    }

    void restoreHolder(StateOwner owner, Home home, Map<?, ?> saved, String name) {
        AgentSave.restoreVariables(
                library.blackboards().in(home), owner, get(saved, "variables", Map.class), name, lost);
        library.memories().restore(owner, get(saved, "memories", Map.class), simulation.now());
    }

    public List<String> restore(byte[] bytes, LiveEntity entity) {
        Map<?, ?> read = read(bytes);
        Map<EntityName, LiveEntity> known = EntityMatcher.match(read, entity, lost);
        Map<?, ?> saved = SaveFormat.resolve(read, simulation, known::get);
        unlessDamaged(() -> {
            rehearse(SavedObjects.without(saved), entity);
            new WorldSave(simulation).restore(saved, lost, (part, in) -> part.restoreAgent(entity, in));
        });
        restoreAgent(new SavedObjects(simulation).find(saved, lost), entity, LiveEntity.sideOf(entity.body()));
        return lost.stream().map(RestoreLoss::toString).toList();
    }

    /** Restores on to a stand-in, and resumes no action, so that a damaged save leaves the running game as it was. */
    private void rehearse(Map<?, ?> saved, LiveEntity entity) {
        String behavior = get(saved, "behavior", String.class);
        if (exists(behavior)) {
            LiveSimulation rehearsal = new LiveSimulation(library, simulation.world(), 0);
            rehearsal.onFault(fault -> {});
            LiveAgent standIn = new LiveAgent(rehearsal, entity, rehearsal.team(""), library.programOf(saved));
            new AgentSave(standIn)
                    .restore(saved, new ArrayList<>(), (task, mayGoOn) -> task.restore(standIn, mayGoOn, true));
        }
    }

    private boolean exists(String behavior) {
        return library.loaded().program().behaviors().containsKey(behavior);
    }

    private void restoreAgent(Map<?, ?> saved, LiveEntity entity, String side) {
        String behavior = get(saved, "behavior", String.class);
        if (!exists(behavior)) {
            lost.add(new RestoreLoss(entity.name(), "the behaviour " + behavior + " is gone, so it has no agent"));
        } else {
            new AgentSave(simulation.spawner.newAgent(library.programOf(saved), entity, side)).restore(saved, lost);
        }
    }
}
