package dev.wits.world.sense;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.Target;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.spatial.WorldProximity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every tracked body's sensors and memory. */
public final class Senses {
    /** The bodies that all sensors together consider in a tick, unless the game says otherwise. */
    private static final int USUAL_BUDGET = 20_000;

    final BodyIndex bodies;
    final WorldProximity proximity;
    final LineOfSight sight;
    public final WorkBudget budget = new WorkBudget(USUAL_BUDGET);
    private final Map<TrackedBody, Mind> minds = new HashMap<>();

    /** For the one sensor whose turn it is. */
    final List<TrackedBody> scratch = new ArrayList<>();

    private double now;

    /** It means nothing, but keeps the compiler from dropping {@link #fetchFrom}. */
    double fetched;

    private static final class Mind {
        final SensoryMemory memory = new SensoryMemory();
        final List<Sensor> sensors = new ArrayList<>();
        boolean glances;
    }

    public Senses(BodyIndex bodies, WorldProximity proximity, LineOfSight sight) {

        this.bodies = bodies;
        this.proximity = proximity;
        this.sight = sight;
    }

    /** Takes the time of a new tick, in seconds. */
    public void beginTick(double time) {
        now = time;
    }

    public void forget(TrackedBody gone) {
        minds.remove(gone);
    }

    public Sensor switchOn(TrackedBody owner, Sense sense, SensorSettings settings) {
        Mind mind = mindOf(owner);
        Sensor sensor = new Sensor(this, sense, owner, mind.memory, settings);
        mind.sensors.add(sensor);
        return sensor;
    }

    /** Switches on a sensor as {@link Sensor#save} wrote it. */
    public Sensor restoreSensor(TrackedBody owner, Sense sense, StateReader in, SavedOrder ranks) {
        Sensor sensor = switchOn(owner, sense, SensorSettings.restore(in.group("tuning")));
        sensor.restore(in, bodies, ranks);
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

    /** Saves what a tracked body remembers. Each of its sensors is saved by its action. */
    public void saveMind(TrackedBody tracked, StateWriter out) {
        Mind mind = minds.get(tracked);
        if (mind != null) {
            mind.memory.save(out.group("mind").put("now", now).put("glances", mind.glances));
        }
    }

    public void restoreMind(TrackedBody tracked, StateReader in) {
        if (in.has("mind")) {
            StateReader saved = in.group("mind");
            Mind mind = mindOf(tracked);
            mind.glances = saved.bool("glances");
            mind.memory.restore(saved, bodies, now - saved.number("now"));
        }
    }

    public SensoryMemory memoryOf(TrackedBody tracked) {
        return mindOf(tracked).memory;
    }

    public List<Sensor> sensorsOf(TrackedBody tracked) {
        Mind mind = minds.get(tracked);
        return mind == null ? List.of() : mind.sensors;
    }

    /** Tells whether a target is in a body's own sight cone, or within its touch, with nothing between. */
    public boolean glance(TrackedBody viewer, Target target) {
        mindOf(viewer).glances = true;
        return isInView(viewer, bodies.frame().toKit(target)) && sight.sees(viewer, target);
    }

    private static boolean isInView(TrackedBody viewer, Spot place) {
        double touch = Math.min(2 * viewer.radius(), viewer.sightRange());
        return SightCone.of(viewer).covers(place.x(), place.y(), place.z())
                || viewer.spot().distanceTo(place) <= touch;
    }

    /** Returns the enemies that a {@link #glance} finds, in the order that they were added. */
    public Stream<TrackedBody> enemiesInSight(TrackedBody viewer) {
        mindOf(viewer).glances = true;
        return proximity.inOrderAround(viewer.spot(), viewer.sightRange()).stream()
                .filter(other ->
                        viewer.isEnemyOf(other) && isInView(viewer, other.spot()) && sight.sees(viewer, other));
    }

    /** Tells whether its body's own sight cone has been of any use, and so is worth drawing. */
    public boolean hasGlanced(TrackedBody tracked) {
        return mindOf(tracked).glances;
    }

    /** Lets a tracked body's ears have a noise, for their next turn. */
    public void overhear(TrackedBody hearer, TrackedBody maker) {
        sensorsOf(hearer).forEach(sensor -> sensor.overhear(maker));
    }

    private Mind mindOf(TrackedBody tracked) {
        return minds.computeIfAbsent(tracked, unused -> new Mind());
    }

    void remove(TrackedBody owner, Sensor sensor) {
        Mind mind = minds.get(owner);
        if (mind != null) {
            mind.sensors.remove(sensor);
        }
    }

    /** See {@link BodyIndex#toFetchAt}. */
    void fetchFrom(TrackedBody first) {
        List<TrackedBody> next = bodies.toFetchAt(first);
        for (int i = 0; i < next.size(); i++) {
            Mind mind = minds.get(next.get(i));
            if (mind != null) {
                fetched += next.get(i).body().facing() + next.get(i).x() + mind.memory.fetch();
                for (int sensor = 0; sensor < mind.sensors.size(); sensor++) {
                    fetched += mind.sensors.get(sensor).settings().range();
                }
            }
        }
    }

    double now() {
        return now;
    }
}
