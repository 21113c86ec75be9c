package dev.wits.world.sense;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.budget.WorkBudget;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.save.SavedSpots;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One sense of one tracked body, which takes its turns on the budget that all share. */
public final class Sensor implements WorkBudget.Job {
    /** Less than the clock's microsecond. */
    private static final double ROUNDING = 1e-7;

    /** A fact holds steady for so many intervals, which leaves room for a turn that comes a little late. */
    private static final double STEADY = 2;

    private static final int MOST_SOUNDS = 32;

    private final Senses senses;
    public final Sense sense;
    private final TrackedBody owner;
    private final SensoryMemory memory;
    private final List<Sound> sounds = new ArrayList<>(0);
    private SensorSettings settings;
    private double due = Double.NEGATIVE_INFINITY;
    private boolean waiting;
    private boolean off;

    /** Its maker is null if that was gone when the game was saved. */
    private record Sound(@Nullable TrackedBody maker, Spot place) {}

    Sensor(Senses senses, Sense sense, TrackedBody owner, SensoryMemory memory, SensorSettings settings) {
        this.senses = senses;
        this.sense = sense;
        this.owner = owner;
        this.memory = memory;
        this.settings = settings;
    }

    public SensorSettings settings() {
        return settings;
    }

    public boolean isDue(double now) {
        return !waiting && now >= dueAt();
    }

    /** Returns the time before which it asks for no further turn. */
    public double dueAt() {
        return due - ROUNDING;
    }

    /** Asks for a turn. */
    public void queue(SensorSettings latest) {
        // Storing a new object here on every turn would give the garbage collector the whole crowd to look through.
        if (!latest.equals(settings)) {
            settings = latest;
        }
        waiting = true;
        senses.budget.submit(this);
    }

    public void switchOff() {
        off = true;
        senses.remove(owner, this);
    }

    void overhear(TrackedBody maker) {
        if (sense == Sense.HEARING
                && sounds.size() < MOST_SOUNDS
                && owner.spot().distanceTo(maker.spot()) <= settings.range()
                && settings.whom().includes(owner, maker)) {
            sounds.add(new Sound(maker, maker.spot()));
        }
    }

    @Override
    public boolean work(WorkBudget budget) {
        waiting = false;
        due = senses.now() + settings.every();
        if (off || owner.isGone()) {
            return true;
        }
        if (sense == Sense.HEARING) {
            budget.spend(1 + sounds.size());
            for (Sound sound : sounds) {
                if (sound.maker() != null && !sound.maker().isGone()) {
                    note(
                            sound.maker(),
                            sound.place().x(),
                            sound.place().y(),
                            sound.place().z());
                }
            }
            sounds.clear();
        } else {
            budget.spend(1 + (sense == Sense.SIGHT ? look() : scan()));
        }
        return true;
    }

    /** Returns how many it considered. */
    private int scan() {
        double reach = settings.range() + (sense == Sense.TOUCH ? owner.radius() + senses.bodies.widest() : 0);
        senses.proximity.ask(owner.x(), owner.y(), reach);
        // One who touches its head may have feet that are further off than the reach.
        List<TrackedBody> near = sense == Sense.TOUCH
                ? senses.bodies.around(owner.x(), owner.y(), reach, senses.scratch)
                : senses.bodies.around(owner.x(), owner.y(), owner.z(), reach, senses.scratch);
        for (TrackedBody other : near) {
            if (attendsTo(other) && (sense != Sense.TOUCH || touches(other))) {
                note(other, other.x(), other.y(), other.z());
            }
        }
        return near.size();
    }

    /** Returns how many it considered. Most are outside the cone, and are ruled out without fetching them from memory. */
    private int look() {
        senses.fetchFrom(owner);
        SightCone cone = SightCone.of(owner, settings.range(), settings.angle());
        BodyIndex bodies = senses.bodies;
        senses.proximity.ask(owner.x(), owner.y(), settings.range());
        int considered = bodies.search(owner.x(), owner.y(), settings.range());
        List<TrackedBody> inCone = senses.scratch;
        inCone.clear();
        for (int i = 0; i < considered; i++) {
            if (cone.covers(bodies.foundX(i), bodies.foundY(i), bodies.foundZ(i)) && attendsTo(bodies.found(i))) {
                inCone.add(bodies.found(i));
            }
        }
        // The game's line of sight may search the crowd too, so it is asked only when this search has been read.
        for (int i = 0; i < inCone.size(); i++) {
            TrackedBody other = inCone.get(i);
            if (senses.sight.sees(owner, other)) {
                note(other, other.x(), other.y(), other.z());
            }
        }
        return considered;
    }

    private boolean attendsTo(TrackedBody other) {
        return settings.whom().includes(owner, other) && senses.proximity.includes(other);
    }

    /** Bodies are upright cylinders. */
    private boolean touches(TrackedBody other) {
        double beside = owner.spot().groundDistanceTo(other.spot()) - owner.radius() - other.radius();
        double over = Math.max(other.z() - owner.z() - owner.height(), owner.z() - other.z() - other.height());
        return Math.max(beside, over) <= settings.range() + ROUNDING && senses.sight.isOpenBetween(owner, other);
    }

    private void note(TrackedBody subject, double x, double y, double z) {
        double now = senses.now();
        Fact fact = memory.open(subject, now);
        double confidence = settings.strength() + (sense == Sense.SIGHT ? fact.confidence(now) + ROUNDING : 0);
        fact.sensed(sense, new Spot(x, y, z), confidence, now, STEADY * settings.interval(), settings.fadeTime());
    }

    public void save(StateWriter out, SavedOrder ranks) {
        out.put("now", senses.now()).put("due", due).put("rank", ranks.of(senses.sensorsOf(owner), this));
        settings.save(out.group("tuning"));
        for (Sound sound : sounds) {
            StateWriter saved = out.add("sounds");
            SavedSpots.put(saved, "place", sound.place());
            if (sound.maker() != null) {
                sound.maker().saveAs("maker", saved);
            }
        }
        if (waiting) {
            out.put("turn", senses.budget.turnOf(this, ranks));
        }
    }

    void restore(StateReader in, BodyIndex bodies, SavedOrder ranks) {
        due = in.number("due") + (senses.now() - in.number("now"));
        in.list("sounds")
                .forEach(saved ->
                        sounds.add(new Sound(bodies.restored(saved, "maker"), SavedSpots.one(saved, "place"))));
        ranks.restore(senses.sensorsOf(owner), this, in.integer("rank"));
        waiting = in.has("turn");
        if (waiting) {
            senses.budget.requeue(this, in.integer("turn"), ranks);
        }
    }
}
