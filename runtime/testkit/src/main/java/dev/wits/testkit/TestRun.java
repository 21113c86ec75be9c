package dev.wits.testkit;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.Steps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Fault;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.Clock;
import dev.wits.runtime.engine.Keyframes;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.Spot;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.link.Linker;
import dev.wits.runtime.link.Outfitter;
import dev.wits.runtime.source.SourceProgram;
import dev.wits.schema.Problem;
import dev.wits.schema.compiler.Compilation;
import dev.wits.schema.project.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries out the steps of one test, up to the first that goes wrong. */
final class TestRun {
    private final Compilation sources;
    private final Linker linker;
    private final Outfitter outfitter;
    private final Node test;
    private final Coverage coverage;
    private final Map<String, Entity> entities = new HashMap<>();
    private final Stage stage = new Stage(entities::get);
    private final Diary diary = new Diary();
    private final Decisions decisions = new Decisions();
    final Plans plans;
    private LiveSimulation simulation;
    private final List<Fault> faults = new ArrayList<>();
    private Map<String, String> instead = Map.of();

    TestRun(SourceProgram program, Linker linker, Node test, Coverage coverage) {
        this.sources = program.compilation();
        this.plans = new Plans(sources);
        this.coverage = coverage;
        this.linker = linker;
        this.outfitter = new Outfitter(linker);
        this.test = test;
        this.simulation = new LiveSimulation(linker, stage, (long) test.number("Seed"));
        watch();
    }

    private void watch() {
        simulation.observers().add(stage);
        simulation.observers().add(decisions);
        simulation.observers().add(diary);
        simulation.observers().add(plans);
        simulation.observers().add(coverage.counter(sources));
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
        LiveAgent restored = simulation.liveAgents().stream().findFirst().orElse(agent);
        plans.follow(restored);
        return restored;
    }

    List<Fault> faults() {
        return faults;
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
        change(test, spawned, () -> outfitter.giveArguments(spawned, compiled(test)));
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
            Optional<Expectation.Mismatch> wrong = new Expectation(step, agent, stage, decisions, diary, plans).judge();
            wrong.ifPresent(mismatch -> instead = mismatch.instead());
            return wrong.map(Expectation.Mismatch::why);
        }
        if (step.is(Steps.MOCK)) {
            stage.mock(step);
        } else if (step.is(Steps.ENTITY)) {
            Dummy dummy = (Dummy) entity(step.text("Name")).body();
            stage.cues.take(() -> dummy.update(step));
        } else if (step.is(Steps.OUTPUT)) {
            Map<String, Value> values = new LinkedHashMap<>();
            step.arguments().forEach((name, expr) -> values.put(name, link(expr, agent)));
            stage.cues.take(() -> stage.output(step.text("Type"), values));
        } else if (step.is(Steps.ANSWER)) {
            stage.answers.add(step, sources.project().declarations());
        } else if (step.is(Steps.DURING)) {
            stage.cues.open(step);
        } else if (step.is(Steps.RESUME)) {
            resume(step, agent);
        } else if (step.is(Steps.REMEMBER)) {
            remember(step.text("Memory"), step.number("Is"), agent);
        } else if (step.is(Steps.REMOVE)) {
            simulation.remove(entity(step.text("Entity")));
            entities.remove(step.text("Entity"));
        } else if (step.is(Steps.MARKER)) {
            stage.addMarker(step);
        } else if (step.is(Steps.SET)) {
            stage.cues.take(() -> change(step, agent, () -> outfitter.set(agent, compiled(step))));
        } else if (step.is(Steps.ADD_FACT)) {
            stage.cues.take(() -> change(step, agent, () -> outfitter.addFact(agent, compiled(step))));
        } else if (step.is(Steps.SEND)) {
            stage.unrecorded(() -> change(step, agent, () -> send(step, agent)));
        } else if (step.is(Steps.CANCEL)) {
            change(
                    step,
                    agent,
                    () -> agent.cancel(link(step.value("Key"), agent).text(agent)));
        } else if (step.is(Steps.TICK)) {
            boolean ownTime = step.find("Duration").isPresent();
            tick((long) step.number("Count"), ownTime ? step.number("Duration") : test.number("TickTime"));
        } else if (step.is(Steps.ADVANCE)) {
            advance(Clock.micros(step.number("Duration")));
        }
        stage.setCamera(
                Optional.ofNullable(entities.get("camera")).map(Entity::body).orElse(null));
        return Optional.empty();
    }

    private void change(Node step, LiveAgent agent, Runnable change) {
        Outfitter.reportingFaults(agent, compiled(step), change);
    }

    private CompiledNode compiled(Node step) {
        return sources.compiled(step.element()).orElseThrow();
    }

    private Value link(Expr expr, LiveAgent agent) {
        return linker.link(expr, agent.program().frame());
    }

    private void send(Node step, LiveAgent agent) {
        Expr given = step.values().get("Sender");
        Spot sender = given == null
                ? new Spot().on(agent.entity())
                : link(given, agent).spot(agent);
        linker.sending(compiled(step), expr -> link(expr, agent))
                .sendFromTest(agent, sender == null ? null : sender.entity());
    }

    private void resume(Node step, LiveAgent agent) {
        try {
            Keyframes.resume(agent, step.number("Time"), step.element().text(), simulation::entityNamed).stream()
                    .findFirst()
                    .ifPresent(loss -> stage.cannotGoOn("the recorded agent no longer fits the behaviour: " + loss));
        } catch (IllegalArgumentException | ClassCastException | IndexOutOfBoundsException damaged) {
            stage.cannotGoOn("the text of Resume is damaged; restore it, or keep the stretch as a test again");
        }
    }

    private void remember(String memory, double value, LiveAgent agent) {
        Variable.Home scope = memory.matches("\\w+ Team .*") ? Variable.Home.TEAM : Variable.Home.WORLD;
        long stored = memory.startsWith(TreeNodes.COOLDOWN.name()) ? Clock.micros(value) : (long) value;
        agent.holder(scope).remember(linker.memories().numberOf(memory), stored);
    }

    private Entity entity(String name) {
        return entities.computeIfAbsent(name, unused -> simulation.add(new Dummy(name)));
    }

    private void tick(long count, double tickTime) {
        for (long i = 0; i < count && stage.obstacle().isEmpty(); i++) {
            simulation.tick(tickTime);
            stage.cues.endTick();
            if (Thread.currentThread().isInterrupted()) {
                stage.cannotGoOn("the test was stopped");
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
