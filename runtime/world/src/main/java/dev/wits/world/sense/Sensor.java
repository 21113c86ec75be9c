package dev.wits.world.sense;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Crowd;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.ground.Rays;
import dev.wits.world.save.Ranks;
import dev.wits.world.save.Spots;
import dev.wits.world.work.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One sense of one pawn, which takes its turns on the budget that all share. */
public final class Sensor implements Budget.Job {
    /** Less than the clock's microsecond. */
    private static final double ROUNDING = 1e-7;

    /** A fact holds steady for so many intervals, which leaves room for a turn that comes a little late. */
    private static final double STEADY = 2;

    private static final int MOST_SOUNDS = 32;

    private final Senses senses;
    public final Sense sense;
    private final Pawn owner;
    private final Memory memory;
    private final List<Sound> sounds = new ArrayList<>(0);
    private Tuning tuning;
    private double due = Double.NEGATIVE_INFINITY;
    private boolean waiting;
    private boolean off;

    /** Its maker is null if that was gone when the game was saved. */
    private record Sound(@Nullable Pawn maker, Spot place) {}

    Sensor(Senses senses, Sense sense, Pawn owner, Memory memory, Tuning tuning) {
        this.senses = senses;
        this.sense = sense;
        this.owner = owner;
        this.memory = memory;
        this.tuning = tuning;
    }

    public Tuning tuning() {
        return tuning;
    }

    public boolean isDue(double now) {
        return !waiting && now >= dueAt();
    }

    /** Returns the time before which it asks for no further turn. */
    public double dueAt() {
        return due - ROUNDING;
    }

    /** Asks for a turn. */
    public void queue(Tuning latest) {
        // Storing a new object here on every turn would give the garbage collector the whole crowd to look through.
        if (!latest.equals(tuning)) {
            tuning = latest;
        }
        waiting = true;
        senses.budget.submit(this);
    }

    public void switchOff() {
        off = true;
        senses.remove(owner, this);
    }

    void overhear(Pawn maker) {
        if (sense == Sense.HEARING
                && sounds.size() < MOST_SOUNDS
                && owner.spot().distanceTo(maker.spot()) <= tuning.range()
                && tuning.whom().includes(owner, maker)) {
            sounds.add(new Sound(maker, maker.spot()));
        }
    }

    @Override
    public boolean work(Budget budget) {
        waiting = false;
        due = senses.now() + tuning.interval();
        if (off || owner.isGone()) {
            return true;
        }
        if (sense == Sense.HEARING) {
            budget.spend(1 + sounds.size());
            for (Sound sound : sounds) {
                if (sound.maker() != null && !sound.maker().isGone()) {
                    note(sound.maker(), sound.place().x(), sound.place().y());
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
        double reach = tuning.range() + (sense == Sense.TOUCH ? owner.radius() + senses.crowd.widest() : 0);
        senses.vicinity.ask(owner.x(), owner.y(), reach);
        List<Pawn> near = senses.crowd.around(owner.x(), owner.y(), reach, senses.scratch);
        for (Pawn other : near) {
            if (attendsTo(other) && (sense != Sense.TOUCH || touches(other))) {
                note(other, other.x(), other.y());
            }
        }
        return near.size();
    }

    /** Returns how many it considered. Most are outside the cone, and are ruled out without fetching them from memory. */
    private int look() {
        senses.fetchFrom(owner);
        Cone cone = Cone.of(owner, tuning.range(), tuning.angle());
        Crowd crowd = senses.crowd;
        senses.vicinity.ask(owner.x(), owner.y(), tuning.range());
        int considered = crowd.search(owner.x(), owner.y(), tuning.range());
        List<Pawn> inCone = senses.scratch;
        inCone.clear();
        for (int i = 0; i < considered; i++) {
            if (cone.covers(crowd.foundX(i), crowd.foundY(i)) && attendsTo(crowd.found(i))) {
                inCone.add(crowd.found(i));
            }
        }
        // The game's line of sight may search the crowd too, so it is asked only when this search has been read.
        for (int i = 0; i < inCone.size(); i++) {
            Pawn other = inCone.get(i);
            if (senses.sight.sees(owner, other)) {
                note(other, other.x(), other.y());
            }
        }
        return considered;
    }

    private boolean attendsTo(Pawn other) {
        return tuning.whom().includes(owner, other) && senses.vicinity.includes(other);
    }

    private boolean touches(Pawn other) {
        double gap = owner.spot().distanceTo(other.spot()) - owner.radius() - other.radius();
        return gap <= tuning.range() + ROUNDING && Rays.sees(senses.ground, owner.spot(), other.spot());
    }

    private void note(Pawn subject, double x, double y) {
        double now = senses.now();
        Fact fact = memory.open(subject, now);
        double confidence = tuning.strength() + (sense == Sense.SIGHT ? fact.confidence(now) + ROUNDING : 0);
        fact.sensed(sense, new Spot(x, y), confidence, now, STEADY * tuning.interval(), tuning.fadeTime());
    }

    public void save(StateWriter out, Ranks ranks) {
        out.put("now", senses.now()).put("due", due).put("rank", ranks.of(senses.sensorsOf(owner), this));
        tuning.save(out.group("tuning"));
        for (Sound sound : sounds) {
            StateWriter saved = out.add("sounds");
            Spots.put(saved, "place", sound.place());
            if (sound.maker() != null) {
                sound.maker().saveAs("maker", saved);
            }
        }
        if (waiting) {
            out.put("turn", senses.budget.turnOf(this, ranks));
        }
    }

    void restore(StateReader in, Crowd crowd, Ranks ranks) {
        due = in.number("due") + (senses.now() - in.number("now"));
        in.list("sounds")
                .forEach(saved -> sounds.add(new Sound(crowd.restored(saved, "maker"), Spots.one(saved, "place"))));
        ranks.restore(senses.sensorsOf(owner), this, in.integer("rank"));
        waiting = in.has("turn");
        if (waiting) {
            senses.budget.requeue(this, in.integer("turn"), ranks);
        }
    }
}
