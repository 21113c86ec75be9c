package dev.wits.sandbox;

import dev.wits.Library;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Simulation;
import dev.wits.sandbox.game.ActorTemplate;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.game.Axes;
import dev.wits.sandbox.palette.SandboxPalette;
import dev.wits.sandbox.view.ArenaPainter;
import dev.wits.sandbox.view.GameSummary;
import dev.wits.schema.Problem;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One game in the built-in top-down world. The same files and seed always play the same game. Only {@link #palette} is
 * public API; the rest serves the {@code wits} command, and may change.
 */
public final class Sandbox {
    /** The seconds in a tick where no scenario says. */
    private static final double USUAL_TICK_TIME = 0.05;

    private final Library library;
    private final Supplier<Arena> emptyArena;
    private final double tickTime;
    private final List<Scenario.BodySize> sizes;
    private final @Nullable Scenario scenario;
    private Arena arena;
    private Simulation simulation;
    private SandboxControls controls;

    private Sandbox(
            Library library,
            Supplier<Arena> emptyArena,
            @Nullable Scenario scenario,
            List<Scenario.BodySize> sizes,
            long seed) {
        this.library = library;
        this.emptyArena = emptyArena;
        this.scenario = scenario;
        this.sizes = sizes;
        this.arena = emptyArena.get();
        this.simulation = library.simulate(arena, seed);
        this.tickTime = scenario == null ? USUAL_TICK_TIME : scenario.tickTime();
        simulation.useVariant(scenario == null ? "" : scenario.variant());
        arena.populate(simulation);
        this.controls = new SandboxControls(arena, simulation, scenario, sizes);
    }

    /** Returns a behaviour file that declares the sandbox's actions, conditions, events and entity properties. */
    public static String palette() {
        return SandboxPalette.builder().palette();
    }

    /**
     * Returns the problems of a project's level, and of where its scenario puts things. There are none if it has no
     * scenario, or if its behaviour files do not load.
     */
    public static List<Problem> check(Path project) {
        Optional<Scenario> scenario;
        try {
            scenario = load(project).scenario();
        } catch (LoadException notOurs) {
            return List.of();
        }
        try {
            // A map's warnings are found for every scenario without the sandbox. A mesh's come only from baking it.
            return scenario.map(ScenarioSetup::levelOf)
                    .filter(Level::isMesh)
                    .map(Level::warnings)
                    .orElse(List.of());
        } catch (LoadException bad) {
            return bad.problems();
        }
    }

    /**
     * Sets up a project's scenario.
     *
     * @param seed replaces the scenario's own, if present
     * @throws LoadException if the files or the level have errors, or there is no scenario
     */
    public static Sandbox openScenario(Path project, OptionalLong seed) {
        Library library = load(project);
        Scenario scenario = library.scenario().orElseThrow(() -> noScenario(project));

        List<ActorTemplate> cast =
                scenario.entities().stream().map(ActorTemplate::of).toList();
        Level level = ScenarioSetup.levelOf(scenario);
        Supplier<Arena> arena = () -> new Arena(new Kit(level), axesOf(library), cast, ArenaPainter::draw);
        return new Sandbox(
                library, arena, scenario, ScenarioSetup.sizesOn(level, scenario), seed.orElse(scenario.seed()));
    }

    /**
     * Sets up agents of one behaviour, named agent-1 and so on, in a world with no walls.
     *
     * @throws LoadException if the files have errors
     * @throws IllegalArgumentException if there is no such behaviour
     */
    public static Sandbox openEmpty(Path project, String behavior, int agents, long seed) {
        Library library = load(project);
        Axes axes = axesOf(library);
        Supplier<Arena> arena = () ->
                new Arena(new Kit(Level.OPEN), axes, ActorTemplate.extras(behavior, agents, axes), ArenaPainter::draw);
        return new Sandbox(library, arena, null, List.of(), seed);
    }

    public Simulation simulation() {
        return simulation;
    }

    /**
     * Goes on from what a sandbox's {@link Simulation#save} gave, in a new {@link #simulation}.
     *
     * @return a line for each thing that did not carry over
     * @throws IllegalArgumentException if the bytes are not such a save; then nothing changes
     */
    public List<String> restore(byte[] save) {
        Arena nextArena = emptyArena.get();
        Simulation next = library.simulate(nextArena, 0);
        List<String> lost = nextArena.populate(next, save);
        arena = nextArena;
        simulation = next;
        controls = new SandboxControls(arena, simulation, scenario, sizes);
        return lost;
    }

    /** Returns what a debugger can do to the game, until the next {@link #restore}. */
    public SandboxControls controls() {
        return controls;
    }

    /** Returns the seconds of game time in one tick. */
    public double tickTime() {
        return tickTime;
    }

    /** Plays one tick. Use this rather than the simulation's own, which knows nothing of the game's rules. */
    public void tick() {
        controls.beforeTick(tickTime);
        arena.tick(simulation, tickTime);
    }

    /** Returns a few lines on how the game stands. */
    public List<String> summary() {
        return GameSummary.of(arena);
    }

    private static Axes axesOf(Library library) {
        return new Axes(library.up(), library.unitsPerMetre());
    }

    private static Library load(Path project) {
        return SandboxPalette.builder().load(project).build();
    }

    private static LoadException noScenario(Path project) {
        String message = "the project has no <Scenario>; add one, or run one behaviour with --behavior NAME";
        return new LoadException(List.of(new FileError(project.toString(), 1, 1, message)));
    }
}
