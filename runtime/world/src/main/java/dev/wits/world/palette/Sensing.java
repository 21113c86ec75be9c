package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.world.sense.Allegiance;
import dev.wits.world.sense.Sense;
import dev.wits.world.sense.Sensor;
import dev.wits.world.sense.Tuning;
import java.util.function.Function;

/** A sensor, which is on for as long as its action runs. */
final class Sensing implements Action {
    static final String GROUP = "Senses";

    private static final String RUNS = " It never ends, so run it beside the rest.";

    /** In seconds. */
    private static final double BRIEFEST_MEMORY = 0.001;

    private final Form form;
    private final Sense sense;
    private final FloatValue range;
    private final FloatValue angle;
    private final Strength strength;
    private final Function<Agent, Allegiance> whom;
    private final FloatValue every;
    private final FloatValue forgetAfter;
    private final Held<Sensor> sensors;

    /** No turn is due before this time, which saves most ticks a trip to the sensor in memory. */
    private final FloatKey idleUntil;

    /** Gives the confidence of one finding, from the seconds between two. */
    private interface Strength {
        double of(Agent agent, double interval);
    }

    private Sensing(
            Form form, Sense sense, FloatValue range, FloatValue angle, Strength strength, double usualInterval) {
        this.form = form;
        this.sense = sense;
        this.range = range;
        this.angle = angle;
        this.strength = strength;
        this.whom = form.choice("Whom", Allegiance.ENEMIES, "Whom it attends to.");
        this.every = form.duration("Every", usualInterval, "How often it checks, if the budget allows.");
        this.forgetAfter = form.duration("ForgetAfter", 10, "How long a sure fact takes to fade to nothing.");
        this.sensors = new Held<>(form, Sensor::save);
        this.idleUntil = form.node().floatState();
    }

    static Action see(Form form) {
        form.explain(
                GROUP,
                "{Whom}, sure after {NoticeTime}",
                "Grows sure of whoever is in a sight cone, with no wall between." + RUNS);
        FloatValue range = form.amount("Range", 0, "m", "How far it sees; with 0, as far as its body does.");
        FloatValue angle =
                form.ranged("Angle", 0, 0, 360, "degrees", "The cone's whole width; with 0, that of its body.");
        FloatValue noticeTime = form.duration("NoticeTime", 0, "How long it must see someone to be sure.");
        return new Sensing(
                form,
                Sense.SIGHT,
                agent -> givenOr(range.get(agent), form.pawn(agent).walker().sightRange()),
                agent -> givenOr(angle.get(agent), form.pawn(agent).walker().sightAngle()),
                (agent, interval) -> {
                    double needed = noticeTime.get(agent);
                    return needed <= interval ? 1 : interval / needed;
                },
                0.1);
    }

    private static double givenOr(double given, double own) {
        return given > 0 ? given : own;
    }

    static Action hear(Form form) {
        form.explain(
                GROUP, "{Whom} within {Radius}", "Remembers who made each noise that reaches it, and where." + RUNS);
        return allRound(
                form,
                Sense.HEARING,
                form.amount("Radius", 20, "m", "How far it hears, however loud a noise is."),
                0.5,
                0.2);
    }

    static Action smell(Form form) {
        form.explain(
                GROUP, "{Whom} within {Radius}", "Remembers whoever is within a radius, through walls too." + RUNS);
        return allRound(form, Sense.SMELL, form.amount("Radius", 4, "m", "How far it smells."), 0.3, 1);
    }

    static Action touch(Form form) {
        form.explain(GROUP, "{Whom} within {Reach} of its base", "Remembers whoever touches its base." + RUNS);
        return allRound(
                form, Sense.TOUCH, form.amount("Reach", 0.1, "m", "The gap between bases that still counts."), 1, 0.1);
    }

    static Action cheat(Form form) {
        form.explain(GROUP, "knows of {Whom} every {Every}", "Knows where everyone is, without sensing them." + RUNS);
        FloatValue radius = form.amount("Radius", 0, "m", "How far it knows; with 0, everywhere.");
        return allRound(form, Sense.CHEAT, agent -> givenOr(radius.get(agent), Double.POSITIVE_INFINITY), 1, 1);
    }

    private static Action allRound(
            Form form, Sense sense, FloatValue range, double usualConfidence, double usualInterval) {
        FloatValue confidence = form.share("Confidence", usualConfidence, "How sure this sense makes it, from 0 to 1.");
        return new Sensing(form, sense, range, agent -> 360, (agent, interval) -> confidence.get(agent), usualInterval);
    }

    @Override
    public void start(Agent agent) {
        sensors.put(agent, form.scene(agent).senses.switchOn(form.pawn(agent), sense, tuning(agent)));
    }

    @Override
    public boolean resume(Agent agent) {
        // The clock may be another simulation's.
        idleUntil.set(agent, 0);
        return sensors.resume(agent, (in, scene, self) -> scene.senses.restoreSensor(self, sense, in, scene.ranks));
    }

    @Override
    public Status tick(Agent agent) {
        double now = form.scene(agent).time();
        if (now >= idleUntil.get(agent)) {
            Sensor sensor = sensors.get(agent);
            if (sensor.isDue(now)) {
                sensor.queue(tuning(agent));
            }
            idleUntil.set(agent, Math.max(now, sensor.dueAt()));
        }
        return Status.RUNNING;
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        sensors.take(agent).ifPresent(Sensor::switchOff);
    }

    private Tuning tuning(Agent agent) {
        double interval = Math.max(every.get(agent), agent.deltaTime());
        return new Tuning(
                whom.apply(agent),
                range.get(agent),
                angle.get(agent),
                strength.of(agent, interval),
                interval,
                Math.max(BRIEFEST_MEMORY, forgetAfter.get(agent)));
    }
}
