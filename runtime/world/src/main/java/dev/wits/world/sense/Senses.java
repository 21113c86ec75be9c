package dev.wits.world.sense;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Target;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.crowd.Vicinity;
import dev.wits.world.ground.Ground;
import dev.wits.world.save.Ranks;
import dev.wits.world.work.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every pawn's sensors and memory. */
public final class Senses {
    /** The bodies that all sensors together consider in a tick, unless the game says otherwise. */
    private static final int USUAL_BUDGET = 20_000;

    final Ground ground;
    final Crowd crowd;
    final Vicinity vicinity;
    final Sight sight;
    public final Budget budget = new Budget(USUAL_BUDGET);
    private final Map<Pawn, Mind> minds = new HashMap<>();

    /** For the one sensor whose turn it is. */
    final List<Pawn> scratch = new ArrayList<>();

    private double now;

    /** It means nothing, but keeps the compiler from dropping {@link #fetchFrom}. */
    double fetched;

    private static final class Mind {
        final Memory memory = new Memory();
        final List<Sensor> sensors = new ArrayList<>();
        boolean glances;
    }

    public Senses(Ground ground, Crowd crowd, Vicinity vicinity, Sight sight) {
        this.ground = ground;
        this.crowd = crowd;
        this.vicinity = vicinity;
        this.sight = sight;
    }

    /** Gives the sensors that are waiting their turns, at a time in seconds. */
    public void beginTick(double time) {
        now = time;
        budget.renew();
    }

    public void forget(Pawn gone) {
        minds.remove(gone);
    }

    public Sensor switchOn(Pawn owner, Sense sense, Tuning tuning) {
        Mind mind = mindOf(owner);
        Sensor sensor = new Sensor(this, sense, owner, mind.memory, tuning);
        mind.sensors.add(sensor);
        return sensor;
    }

    /** Switches on a sensor as {@link Sensor#save} wrote it. */
    public Sensor restoreSensor(Pawn owner, Sense sense, StateReader in, Ranks ranks) {
        Sensor sensor = switchOn(owner, sense, Tuning.restore(in.group("tuning")));
        sensor.restore(in, crowd, ranks);
        return sensor;
    }

    public void save(StateWriter out) {
        out.put("now", now);
        budget.save(out.group("budget"));
    }

    public void restore(StateReader in) {
        now = in.number("now");
        budget.restore(in.group("budget"));
    }

    /** Saves what a pawn remembers. Each of its sensors is saved by its action. */
    public void saveMind(Pawn pawn, StateWriter out) {
        Mind mind = minds.get(pawn);
        if (mind != null) {
            mind.memory.save(out.group("mind").put("now", now).put("glances", mind.glances));
        }
    }

    public void restoreMind(Pawn pawn, StateReader in) {
        if (in.has("mind")) {
            StateReader saved = in.group("mind");
            Mind mind = mindOf(pawn);
            mind.glances = saved.bool("glances");
            mind.memory.restore(saved, crowd, now - saved.number("now"));
        }
    }

    public Memory memoryOf(Pawn pawn) {
        return mindOf(pawn).memory;
    }

    public List<Sensor> sensorsOf(Pawn pawn) {
        Mind mind = minds.get(pawn);
        return mind == null ? List.of() : mind.sensors;
    }

    /** Tells whether a target is in a body's own sight cone, or within its touch, with nothing between. */
    public boolean glance(Pawn viewer, Target target) {
        mindOf(viewer).glances = true;
        return isInView(viewer, new Spot(target.x(), target.y())) && sight.sees(viewer, target);
    }

    private static boolean isInView(Pawn viewer, Spot place) {
        double touch = Math.min(2 * viewer.walker().radius(), viewer.walker().sightRange());
        return Cone.of(viewer).covers(place.x(), place.y()) || viewer.spot().distanceTo(place) <= touch;
    }

    /** Returns the enemies that a {@link #glance} finds, in the order that they were added. */
    public Stream<Pawn> enemiesInSight(Pawn viewer) {
        mindOf(viewer).glances = true;
        return vicinity.inOrderAround(viewer.spot(), viewer.walker().sightRange()).stream()
                .filter(other ->
                        viewer.isEnemyOf(other) && isInView(viewer, other.spot()) && sight.sees(viewer, other));
    }

    /** Tells whether its body's own sight cone has been of any use, and so is worth drawing. */
    public boolean hasGlanced(Pawn pawn) {
        return mindOf(pawn).glances;
    }

    /** Lets a pawn's ears have a noise, for their next turn. */
    public void overhear(Pawn hearer, Pawn maker) {
        sensorsOf(hearer).forEach(sensor -> sensor.overhear(maker));
    }

    private Mind mindOf(Pawn pawn) {
        return minds.computeIfAbsent(pawn, unused -> new Mind());
    }

    void remove(Pawn owner, Sensor sensor) {
        Mind mind = minds.get(owner);
        if (mind != null) {
            mind.sensors.remove(sensor);
        }
    }

    /** See {@link Crowd#toFetchAt}. */
    void fetchFrom(Pawn first) {
        List<Pawn> next = crowd.toFetchAt(first);
        for (int i = 0; i < next.size(); i++) {
            Mind mind = minds.get(next.get(i));
            if (mind != null) {
                fetched += next.get(i).body().facing() + next.get(i).x() + mind.memory.fetch();
                for (int sensor = 0; sensor < mind.sensors.size(); sensor++) {
                    fetched += mind.sensors.get(sensor).tuning().range();
                }
            }
        }
    }

    double now() {
        return now;
    }
}
