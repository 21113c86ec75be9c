package dev.wits.testkit;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Fault;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.Clock;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.link.Linker;
import dev.wits.runtime.tree.Sending;
import dev.wits.schema.Problem;
import dev.wits.schema.catalogue.Steps;
import dev.wits.schema.project.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries out the steps of one test, up to the first that goes wrong. */
final class TestRun {
    private final Linker linker;
    private final Node test;
    private final Stage stage = new Stage();
    private final Decisions decisions = new Decisions();
    private LiveSimulation simulation;
    private final Map<String, Entity> entities = new HashMap<>();
    private final List<Fault> faults = new ArrayList<>();
    private Map<String, String> instead = Map.of();

    TestRun(Linker linker, Node test) {
        this.linker = linker;
        this.test = test;
        this.simulation = new LiveSimulation(linker, stage, (long) test.number("Seed"));
        watch();
    }

    private void watch() {
        simulation.observers().add(stage);
        simulation.observers().add(decisions);
        simulation.onLog((agent, message) -> {});
        simulation.onFault(faults::add);
    }

    /** Goes on in a new simulation, made from nothing but the bytes and the same dummies. */
    private LiveAgent saveAndRestore(LiveAgent agent) {
        byte[] save = simulation.save();
        simulation = new LiveSimulation(linker, stage, 0);
        watch();
        simulation.restore(
                save, (id, name) -> requireNonNull(entities.get(name)).body());
        entities.replaceAll((name, old) -> requireNonNull(simulation.entityNamed(name)));
        return simulation.liveAgents().stream().findFirst().orElse(agent);
    }

    Verdict verdict() {
        Optional<Problem> failure = run();
        return new Verdict(test.text("Name"), failure, instead);
    }

    /** Returns why the test failed, if it did. */
    private Optional<Problem> run() {
        LiveAgent agent;
        try {
            simulation.useVariant(test.text("Variant"));
            agent = simulation.spawn(test.text("Archetype") + test.text("Behavior"), entity("self"));
        } catch (LoadException e) {
            return Optional.of(e.problems().get(0));
        }
        LiveAgent spawned = agent;
        Linker.reportingFaults(spawned, test, () -> linker.giveArguments(spawned, test));
        for (Node step : test.parts()) {
            agent = step.is(Steps.SAVE_AND_RESTORE) ? saveAndRestore(agent) : agent;
            Optional<String> wrong = take(step, agent).or(stage::obstacle);
            if (wrong.isPresent()) {
                return Optional.of(step.element().location().error(wrong.get() + hint()));
            }
        }
        return Optional.empty();
    }

    private Optional<String> take(Node step, LiveAgent agent) {
        if (step.is(Steps.EXPECT)) {
            Expectation expectation = new Expectation(step, agent, stage, decisions);
            Optional<String> wrong = expectation.judge();
            instead = expectation.instead();
            return wrong;
        }
        if (step.is(Steps.MOCK)) {
            stage.mock(step);
        } else if (step.is(Steps.ENTITY)) {
            ((Dummy) entity(step.text("Name")).body()).update(step);
        } else if (step.is(Steps.REMOVE)) {
            simulation.remove(entity(step.text("Entity")));
            entities.remove(step.text("Entity"));
        } else if (step.is(Steps.MARKER)) {
            stage.addMarker(step);
        } else if (step.is(Steps.SET)) {
            Linker.reportingFaults(agent, step, () -> linker.set(agent, step));
        } else if (step.is(Steps.SEND)) {
            Sending sending = linker.sending(
                    step, expr -> linker.link(expr, agent.program().frame()));
            stage.unrecorded(() -> Linker.reportingFaults(agent, step, () -> sending.send(agent)));
        } else if (step.is(Steps.TICK)) {
            tick((long) step.number("Count"));
        } else if (step.is(Steps.ADVANCE)) {
            advance(Clock.micros(step.number("Duration")));
        }
        stage.setCamera(
                Optional.ofNullable(entities.get("camera")).map(Entity::body).orElse(null));
        return Optional.empty();
    }

    private Entity entity(String name) {
        return entities.computeIfAbsent(name, unused -> simulation.add(new Dummy(name)));
    }

    private void tick(long count) {
        double tickTime = test.number("TickTime");
        for (long i = 0; i < count && stage.obstacle().isEmpty(); i++) {
            simulation.tick(tickTime);
            if (Thread.currentThread().isInterrupted()) {
                stage.cannotGoOn("the test was stopped");
            }
        }
    }

    /** Takes whole ticks and then, if time is left over, a shorter one. */
    private void advance(long micros) {
        long end = Clock.micros(simulation.time()) + micros;
        tick((long) Math.floor((Clock.seconds(micros) + Clock.seconds(1) / 2) / test.number("TickTime")));
        long left = end - Clock.micros(simulation.time());
        if (left > 0) {
            simulation.tick(Clock.seconds(left));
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
