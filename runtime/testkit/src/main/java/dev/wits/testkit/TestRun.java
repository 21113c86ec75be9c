package dev.wits.testkit;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.Numbers;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Fault;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.Clock;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.link.AgentInitializer;
import dev.wits.runtime.link.LinkedScenario;
import dev.wits.runtime.link.Linker;
import dev.wits.runtime.replay.Keyframes;
import dev.wits.runtime.source.SourceProgram;
import dev.wits.runtime.tree.OutgoingEvent;
import dev.wits.schema.Problem;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.value.NameLists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out the steps of one test, up to the first that goes wrong. */
final class TestRun {
    private static final int MORE_DECISIONS_TOLD = 5;

    private final Compilation sources;
    private final Linker linker;
    private final AgentInitializer initializer;
    private final CheckedNode test;
    private final Coverage coverage;
    private final Map<String, Entity> entities = new HashMap<>();
    private final TestWorld world = new TestWorld(entities::get);
    private final RecentActivity activity = new RecentActivity();
    private final ChoiceLog choices = new ChoiceLog();
    final DecisionLog decisions;
    final PlanLog plans;
    private LiveSimulation simulation;
    private @Nullable LiveAgent subject;
    final List<Fault> faults = new ArrayList<>();
    private Map<String, String> instead = Map.of();

    TestRun(SourceProgram program, Linker linker, CheckedNode test, Coverage coverage) {
        this.sources = program.compilation();
        this.plans = new PlanLog(sources);
        this.decisions = new DecisionLog(sources);
        this.coverage = coverage;
        this.linker = linker;
        this.initializer = new AgentInitializer(linker);
        this.test = test;
        this.simulation = new LiveSimulation(linker, world, (long) test.number("Seed"));
        watch();
    }

    private void watch() {
        List.of(world, choices, decisions, activity, plans, coverage.counter(sources))
                .forEach(simulation.observers()::add);
        simulation.onLog((agent, message) -> {});
        simulation.onFault(faults::add);
    }

    /** Goes on in a new simulation, made from nothing but the bytes and the same dummies. */
    private LiveAgent saveAndRestore(LiveAgent agent) {
        byte[] save = simulation.save();
        simulation = new LiveSimulation(linker, world, 0);
        watch();
        simulation.restore(
                save, (id, name) -> requireNonNull(entities.get(name)).body());
        entities.replaceAll((name, old) -> requireNonNull(simulation.entityNamed(name)));
        LiveAgent restored = simulation.liveAgents().stream().findFirst().orElse(agent);
        plans.follow(restored);
        return restored;
    }

    TestResult verdict() {
        Optional<Problem> failure = run();
        return new TestResult(test.text("Name"), failure, instead);
    }

    /** Returns why the test failed, if it did. */
    private Optional<Problem> run() {
        Optional<Problem> failure = spawn();
        for (Iterator<CheckedNode> steps = test.parts().iterator(); failure.isEmpty() && steps.hasNext(); ) {
            failure = take(steps.next());
        }
        return failure;
    }

    /** Makes the agent, or returns why it cannot be made. */
    Optional<Problem> spawn() {
        LiveAgent agent;
        try {
            simulation.useVariant(test.text("Variant"));
            agent = simulation.spawnAwaitingArguments(test.text("Archetype") + test.text("Behavior"), entity("self"));
            if (!test.text("SetsOf").isEmpty()) {
                agent.reset(linker.program(test.text("SetsOf"), test.text("Variant")));
            }
        } catch (LoadException e) {
            return Optional.of(e.problems().get(0));
        }
        LiveAgent spawned = agent;
        change(test, spawned, () -> initializer.giveArguments(spawned, compiled(test)));
        subject = agent;
        return Optional.empty();
    }

    /** Carries out a step, and returns why it went wrong, if it did. */
    Optional<Problem> take(CheckedNode step) {
        LiveAgent before = requireNonNull(subject);
        LiveAgent agent = step.is(TestSteps.SAVE_AND_RESTORE) ? saveAndRestore(before) : before;
        subject = agent;
        return take(step, agent)
                .or(world::obstacle)
                .map(wrong -> step.element().location().error(wrong + hint()));
    }

    boolean isObstructed() {
        return world.obstacle().isPresent();
    }

    private Optional<String> take(CheckedNode step, LiveAgent agent) {
        if (step.is(TestSteps.EXPECT)) {
            Optional<Expectation.Mismatch> wrong =
                    new Expectation(step, agent, world, choices, activity, plans).judge();
            wrong.ifPresent(mismatch -> instead = mismatch.instead());
            return wrong.map(Expectation.Mismatch::why);
        }
        if (step.is(TestSteps.EXPECT_DECISION)) {
            return awaitDecisions(step);
        }
        if (step.is(TestSteps.MOCK)) {
            world.mock(step);
        } else if (step.is(TestSteps.ENTITY)) {
            TestBody dummy = (TestBody) entity(step.text("Name")).body();
            world.cues.take(() -> change(step, agent, () -> dummy.update(step, agent)));
        } else if (step.is(TestSteps.OUTPUT)) {
            Map<String, Value> values = new LinkedHashMap<>();
            step.arguments().forEach((name, expr) -> values.put(name, agent.link(expr)));
            world.cues.take(() -> world.outputs.put(step.text("Type"), values));
        } else if (step.is(TestSteps.ANSWER)) {
            world.answers.add(step, sources.project().declarations());
        } else if (step.is(TestSteps.DURING)) {
            world.cues.open(step);
        } else if (step.is(TestSteps.RESUME)) {
            resume(step, agent);
        } else if (step.is(TestSteps.REMEMBER)) {
            remember(step.text("Memory"), step.number("Is"), agent);
        } else if (step.is(TestSteps.REMOVE)) {
            simulation.remove(entity(step.text("Entity")));
            entities.remove(step.text("Entity"));
        } else if (step.is(TestSteps.MARKER)) {
            world.markers.add(step);
        } else if (step.is(TestSteps.REGION)) {
            world.place(LinkedScenario.regionOf(compiled(step), simulation.space), simulation.up());
        } else if (step.is(TestSteps.SET)) {
            world.cues.take(() -> change(step, agent, () -> initializer.set(agent, compiled(step))));
        } else if (step.is(TestSteps.ADD_FACT)) {
            world.cues.take(() -> change(step, agent, () -> initializer.addFact(agent, compiled(step))));
        } else if (step.is(TestSteps.SEND)) {
            world.unrecorded(() -> change(step, agent, () -> send(step, agent)));
        } else if (step.is(TestSteps.CANCEL)) {
            change(step, agent, () -> agent.cancel(agent.link(step.value("Key")).text(agent)));
        } else if (step.is(TestSteps.TICK)) {
            boolean ownTime = step.find("Duration").isPresent();
            tick((long) step.number("Count"), ownTime ? step.number("Duration") : test.number("TickTime"));
        } else if (step.is(TestSteps.ADVANCE)) {
            advance(Clock.micros(step.number("Duration")));
        }
        Entity camera = entities.get("camera");
        world.camera = camera == null ? null : camera.body();
        return Optional.empty();
    }

    /** Ticks until the agent has made as many decisions as are expected, or one if none is, or until the time is up. */
    private Optional<String> awaitDecisions(CheckedNode step) {
        List<String> wanted = NameLists.names(step.text("Is"));
        List<String> made = decisions.unread();
        int enough = Math.max(1, wanted.size());
        long end = Clock.micros(simulation.time()) + Clock.micros(step.number("Within"));
        while (made.size() < enough && Clock.micros(simulation.time()) < end && !isObstructed()) {
            tick(1, test.number("TickTime"));
        }
        List<String> next = made.subList(0, Math.min(enough, made.size()));
        if (isObstructed() || next.equals(wanted)) {
            next.clear();
            return Optional.empty();
        }
        String actual = String.join(", ", made.subList(0, Math.min(made.size(), enough + MORE_DECISIONS_TOLD)));
        instead = Map.of("Is", actual);
        return Optional.of("expected "
                + (wanted.isEmpty() ? "no new decision" : "the decision \"" + String.join(", ", wanted) + '"')
                + ", but "
                + (actual.isEmpty()
                        ? "it made none in " + Numbers.text(step.number("Within")) + "s"
                        : "it was \"" + actual + '"'));
    }

    private void change(CheckedNode step, LiveAgent agent, Runnable change) {
        AgentInitializer.reportingFaults(agent, compiled(step), change);
    }

    private CompiledNode compiled(CheckedNode step) {
        return sources.compiled(step.element()).get(0);
    }

    private void send(CheckedNode step, LiveAgent agent) {
        Expr given = step.values().get("Sender");
        MutableTarget sender = given == null
                ? new MutableTarget().on(agent.entity())
                : agent.link(given).spot(agent);
        new OutgoingEvent(compiled(step), linker, agent::link)
                .send(agent, sender == null ? null : sender.entity(), false);
    }

    private void resume(CheckedNode step, LiveAgent agent) {
        try {
            Keyframes.resume(agent, step.number("Time"), step.element().text(), simulation::entityNamed).stream()
                    .findFirst()
                    .ifPresent(loss -> world.cannotGoOn("the recorded agent no longer fits the behaviour: " + loss));
        } catch (IllegalArgumentException | ClassCastException | IndexOutOfBoundsException damaged) {
            world.cannotGoOn("the text of Resume is damaged; restore it, or keep the stretch as a test again");
        }
    }

    private void remember(String memory, double value, LiveAgent agent) {
        Variable.Home scope = memory.matches("\\w+ Team .*") ? Variable.Home.TEAM : Variable.Home.WORLD;
        long stored = memory.startsWith(TreeNodes.COOLDOWN.name()) ? Clock.micros(value) : (long) value;
        agent.owner(scope).remember(linker.memories().numberOf(memory), stored);
    }

    private Entity entity(String name) {
        return entities.computeIfAbsent(name, unused -> simulation.add(new TestBody(name)));
    }

    void tick(long count, double tickTime) {
        for (long i = 0; i < count && world.obstacle().isEmpty(); i++) {
            simulation.tick(tickTime);
            world.cues.endTick();
            if (Thread.currentThread().isInterrupted()) {
                world.cannotGoOn("the test was stopped");
            }
        }
    }

    /** Takes whole ticks and then, if time is left over, a shorter one. */
    private void advance(long micros) {
        long end = Clock.micros(simulation.time()) + micros;
        double tickTime = test.number("TickTime");
        tick((long) Math.floor((Clock.seconds(micros) + Clock.seconds(1) / 2) / tickTime), tickTime);
        long left = end - Clock.micros(simulation.time());
        if (left > 0) {
            tick(1, Clock.seconds(left));
        }
    }

    private String hint() {
        if (faults.isEmpty()) {
            return "";
        }
        Fault latest = faults.get(faults.size() - 1);
        return "; before this, line " + latest.line() + " of " + latest.file() + " had a fault: " + latest.message();
    }
}
