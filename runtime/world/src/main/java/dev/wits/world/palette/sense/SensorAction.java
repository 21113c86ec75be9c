package dev.wits.world.palette.sense;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.RunningState;
import dev.wits.world.sense.Allegiance;
import dev.wits.world.sense.Sense;
import dev.wits.world.sense.Sensor;
import dev.wits.world.sense.SensorSettings;
import java.util.function.Function;

/** A sensor, which is on for as long as its action runs. */
public final class SensorAction implements Action {
    static final String GROUP = "Senses";

    private static final String RUNS = " It never ends, so put it in Sensors.";

    /** In seconds. */
    private static final double BRIEFEST_MEMORY = 0.001;

    private final KitSetup setup;
    private final Sense sense;
    private final FloatValue range;
    private final FloatValue angle;
    private final Strength strength;
    private final Function<Agent, Allegiance> whom;
    private final FloatValue every;
    private final FloatValue forgetAfter;
    private final RunningState<Sensor> sensors;

    /** No turn is due before this time, which saves most ticks a trip to the sensor in memory. */
    private final FloatKey idleUntil;

    /** Gives the confidence of one finding, from the seconds between two. */
    private interface Strength {
        double of(Agent agent, double interval);
    }

    private SensorAction(
            KitSetup setup, Sense sense, FloatValue range, FloatValue angle, Strength strength, double usualInterval) {
        this.setup = setup;
        setup.node().endless();
        this.sense = sense;
        this.range = range;
        this.angle = angle;
        this.strength = strength;
        this.whom = setup.choice("Whom", Allegiance.ENEMIES, "Whom it attends to.");
        this.every = setup.duration("Every", usualInterval, "How often it checks, if the budget allows.");
        this.forgetAfter = setup.duration("ForgetAfter", 10, "How long a sure fact takes to fade to nothing.");
        this.sensors = new RunningState<>(setup, Sensor::save);
        this.idleUntil = setup.node().floatState();
    }

    public static Action see(KitSetup setup) {
        setup.explain(
                GROUP,
                "{Whom}, sure after {NoticeTime}",
                "Grows sure of whoever is in a sight cone, with no wall or floor between." + RUNS);
        FloatValue range = setup.amount("Range", 0, "m", "How far it sees; with 0, its body's sightRange.");
        FloatValue angle =
                setup.ranged("Angle", 0, 0, 360, "degrees", "The cone's whole width; with 0, its body's sightAngle.");
        FloatValue noticeTime = setup.duration("NoticeTime", 0, "How long it must see someone to be sure.");
        return new SensorAction(
                setup,
                Sense.SIGHT,
                agent -> givenOr(range.get(agent), setup.tracked(agent).sightRange()),
                agent -> givenOr(angle.get(agent), setup.tracked(agent).walker().sightAngle()),
                (agent, interval) -> {
                    double needed = noticeTime.get(agent);
                    return needed <= interval ? 1 : interval / needed;
                },
                0.1);
    }

    private static double givenOr(double given, double own) {
        return given > 0 ? given : own;
    }

    public static Action hear(KitSetup setup) {
        setup.explain(
                GROUP, "{Whom} within {Radius}", "Remembers who made each noise that reaches it, and where." + RUNS);
        return allRound(
                setup,
                Sense.HEARING,
                setup.amount("Radius", 20, "m", "How far it hears, however loud a noise is."),
                0.5,
                0.2);
    }

    public static Action smell(KitSetup setup) {
        setup.explain(
                GROUP, "{Whom} within {Radius}", "Remembers whoever is within a radius, through walls too." + RUNS);
        return allRound(setup, Sense.SMELL, setup.amount("Radius", 4, "m", "How far it smells."), 0.3, 1);
    }

    public static Action touch(KitSetup setup) {
        setup.explain(GROUP, "{Whom} within {Reach} of its base", "Remembers whoever touches it." + RUNS);
        return allRound(
                setup,
                Sense.TOUCH,
                setup.amount("Reach", 0.1, "m", "The gap between bases that still counts."),
                1,
                0.1);
    }

    public static Action cheat(KitSetup setup) {
        setup.explain(GROUP, "knows of {Whom} every {Every}", "Knows where everyone is, without sensing them." + RUNS);
        FloatValue radius = setup.amount("Radius", 0, "m", "How far it knows; with 0, everywhere.");
        return allRound(setup, Sense.CHEAT, agent -> givenOr(radius.get(agent), Double.POSITIVE_INFINITY), 1, 1);
    }

    private static Action allRound(
            KitSetup setup, Sense sense, FloatValue range, double usualConfidence, double usualInterval) {
        FloatValue confidence =
                setup.share("Confidence", usualConfidence, "How sure this sense makes it, from 0 to 1.");
        return new SensorAction(
                setup, sense, range, agent -> 360, (agent, interval) -> confidence.get(agent), usualInterval);
    }

    @Override
    public void start(Agent agent) {
        sensors.put(agent, setup.state(agent).senses.switchOn(setup.tracked(agent), sense, settings(agent)));
    }

    @Override
    public boolean resume(Agent agent) {
        // The clock may be another simulation's.
        idleUntil.set(agent, 0);
        return sensors.resume(agent, (in, state, self) -> state.senses.restoreSensor(self, sense, in, state.ranks));
    }

    @Override
    public Status tick(Agent agent) {
        double now = setup.state(agent).time();
        if (now >= idleUntil.get(agent)) {
            Sensor sensor = sensors.get(agent);
            if (sensor.isDue(now)) {
                sensor.queue(settings(agent));
            }
            idleUntil.set(agent, Math.max(now, sensor.dueAt()));
        }
        return Status.RUNNING;
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        sensors.take(agent).ifPresent(Sensor::switchOff);
    }

    private SensorSettings settings(Agent agent) {
        double asked = every.get(agent);
        double interval = Math.max(asked, agent.deltaTime());
        return new SensorSettings(
                whom.apply(agent),
                range.get(agent),
                angle.get(agent),
                strength.of(agent, interval),
                asked,
                interval,
                Math.max(BRIEFEST_MEMORY, forgetAfter.get(agent)));
    }
}
