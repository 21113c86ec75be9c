package dev.wits.runtime.engine.save;

import static java.util.Objects.requireNonNull;

import dev.wits.program.Origin;
import dev.wits.program.Program;
import dev.wits.program.expression.Variable.Home;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.job.LinkedJob;
import dev.wits.schema.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Moves a simulation to other files in place, as a save and a restore would. It first rehearses on stand-ins, to learn
 * which running nodes can go on. The others are aborted under the old files, which still know how to end them.
 */
public final class Reload {
    private static final int MOST_NAMED = 3;

    private final LiveSimulation simulation;
    private final LinkedBehaviors next;
    private final List<LiveAgent> agents;

    /** Who each note is about. */
    private final Map<String, List<String>> notes = new LinkedHashMap<>();

    /** Throws a {@link LoadException}, with nothing changed, unless the files have all that the game has spawned. */
    public Reload(LiveSimulation simulation, LinkedBehaviors next, Set<String> spawned) {
        this.simulation = simulation;
        this.next = next;
        this.agents = simulation.liveAgents();
        Set<String> used = new TreeSet<>(spawned);
        agents.forEach(agent -> used.add(agent.behavior()));
        Program program = next.loaded().program();
        if (!program.space().equals(simulation.space)) {
            throw new LoadException(
                    List.of(
                            Origin.at(LinkedBehaviors.GAME, 1, 1)
                                    .error(
                                            "Up and UnitsPerMetre cannot change while the game runs; put them back, or start the game again")));
        }
        List<Problem> missing = used.stream()
                .filter(name -> !program.archetypes().containsKey(name)
                        && !program.behaviors().containsKey(name))
                .map(name -> Origin.at(LinkedBehaviors.GAME, 1, 1)
                        .error("the game uses " + name
                                + ", which these files lack; put it back, or start the game again"))
                .toList();
        if (!missing.isEmpty()) {
            throw new LoadException(missing);
        }
        used.forEach(next::program);
    }

    public List<String> carryOut() {
        List<Map<String, Object>> before = saveAgents();
        List<Set<String>> survivors = rehearse(before);
        for (int i = 0; i < agents.size(); i++) {
            abortAllBut(survivors.get(i), agents.get(i));
        }
        List<Map<String, Object>> after = saveAgents();
        Consumer<LiveSimulation> restoreShared = saveShared();
        simulation.become(next);
        restoreShared.accept(simulation);
        for (int i = 0; i < agents.size(); i++) {
            // A parent that goes on must find its aborted child due to start again, not ended.
            after.get(i).put("running", requireNonNull(before.get(i).get("running")));
            restore(agents.get(i), after.get(i), survivors.get(i));
        }
        return notes.entrySet().stream()
                .map(note -> names(note.getValue()) + ": " + note.getKey())
                .toList();
    }

    private List<Map<String, Object>> saveAgents() {
        return agents.stream()
                .map(agent -> new AgentSave(agent).save(/* asData= */ false))
                .toList();
    }

    /** Returns, for each agent, the keys of the nodes that go on. */
    private List<Set<String>> rehearse(List<Map<String, Object>> saved) {
        LiveSimulation rehearsal = new LiveSimulation(next, simulation.world(), 0);
        rehearsal.onFault(fault -> {});
        rehearsal.restoreOwnFields(simulation.saveOwnFields());
        saveShared().accept(rehearsal);
        notes.clear();
        List<Set<String>> survivors = new ArrayList<>();
        for (int i = 0; i < agents.size(); i++) {
            LiveAgent agent = agents.get(i);
            LiveAgent standIn = new LiveAgent(
                    rehearsal, agent.entity(), rehearsal.team(agent.team().side), next.programOf(saved.get(i)));
            survivors.add(survivorsOf(agent, standIn, saved.get(i)));
        }
        return survivors;
    }

    private static Set<String> survivorsOf(LiveAgent agent, LiveAgent standIn, Map<String, Object> saved) {

        Map<String, List<?>> settings = new HashMap<>();
        begun(agent).forEach(task -> settings.put(task.key(), settingsOf(task)));

        Set<String> survivors = new HashSet<>();
        new AgentSave(standIn).restore(saved, new ArrayList<>(), (task, mayGoOn) -> {
            String key = task.key();
            return task.restore(standIn, mayGoOn && settingsOf(task).equals(settings.get(key)), true)
                    && survivors.add(key);
        });
        return survivors;
    }

    /** Wits' own nodes read their settings as they go, so a change needs no restart. */
    private static List<?> settingsOf(Task task) {
        return task.isTheGames() ? GameSettings.of(task.site().node()) : List.of();
    }

    /** Returns the nodes that are running or suspended, parents first, also in parked jobs. */
    private static List<Task> begun(LiveAgent agent) {
        List<Task> begun = new ArrayList<>();
        agent.program()
                .jobs()
                .visit(
                        agent,
                        job -> job.nodes.stream()
                                .filter(task ->
                                        (task.isRunning(agent) || task.isSuspended(agent)) && !task.isRestarting(agent))
                                .forEach(begun::add));
        return begun;
    }

    private void abortAllBut(Set<String> survivors, LiveAgent agent) {
        List<Task> doomed = begun(agent).stream()
                .filter(task -> !survivors.contains(task.key()))
                .toList();
        Set<Integer> parents = doomed.stream().map(LinkedJob::parentOf).collect(Collectors.toSet());
        doomed.stream()
                .filter(task -> !parents.contains(task.index()))
                .forEach(task ->
                        note(new RestoreLoss(agent.name(), task.site().node().path() + " was aborted")));
        // Innermost nodes end first, but aborting a Resumable would only suspend its child.
        for (int i = doomed.size() - 1; i >= 0; i--) {
            if (doomed.get(i).isChildOfResumable()) {
                abort(List.of(doomed.get(i)), agent);
            }
        }
        abort(doomed, agent);
    }

    private static void abort(List<Task> tasks, LiveAgent agent) {
        agent.program()
                .jobs()
                .visit(
                        agent,
                        job -> tasks.stream()
                                .filter(task -> task.site().frame().job().equals(job))
                                .forEach(task -> task.abort(agent)));
    }

    private void restore(LiveAgent agent, Map<String, Object> saved, Set<String> survivors) {
        agent.reset(next.programOf(saved));
        List<RestoreLoss> lost = new ArrayList<>();
        new AgentSave(agent)
                .restore(saved, lost, (task, mayGoOn) -> task.restore(agent, survivors.contains(task.key()), true));
        lost.forEach(this::note);
    }

    /** Saves the variables and memories of the world and the teams, and returns what puts them into a simulation. */
    private Consumer<LiveSimulation> saveShared() {
        SimulationSave from = new SimulationSave(simulation);
        Map<String, Object> world = from.saveHolder(simulation.shared, Home.WORLD);
        Map<String, Map<String, Object>> teams = new TreeMap<>();
        simulation.teams.bySide.forEach((side, team) -> teams.put(side, from.saveHolder(team, Home.TEAM)));
        return target -> {
            SimulationSave into = new SimulationSave(target);
            into.restoreHolder(target.shared, Home.WORLD, world, "the world");
            teams.forEach((side, team) ->
                    into.restoreHolder(target.team(side), Home.TEAM, team, ("the team " + side).strip()));
            into.lost.forEach(this::note);
        };
    }

    private void note(RestoreLoss loss) {
        notes.computeIfAbsent(loss.what(), unused -> new ArrayList<>()).add(loss.who());
    }

    private static String names(List<String> all) {
        return all.size() <= MOST_NAMED
                ? String.join(", ", all)
                : String.join(", ", all.subList(0, MOST_NAMED)) + " and " + (all.size() - MOST_NAMED) + " more";
    }
}
