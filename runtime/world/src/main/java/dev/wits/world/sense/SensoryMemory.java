package dev.wits.world.sense;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.spatial.BodyIndex;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The facts that one tracked body holds. When it is full, the least sure makes room. */
public final class SensoryMemory {
    private static final int MOST_FACTS = 32;

    private final List<Fact> facts = new ArrayList<>();

    /** Whom each fact is about, so that finding one need not fetch them all from memory. */
    private final List<TrackedBody> subjects = new ArrayList<>();

    /** Returns what it knows of a tracked body, or null if that is nothing. */
    public @Nullable Fact about(TrackedBody subject, double now) {
        Fact fact = find(subject);
        return fact == null || fact.confidence(now) == 0 ? null : fact;
    }

    /** Returns those that have not faded. */
    public Stream<Fact> facts(double now) {
        return facts.stream().filter(fact -> fact.confidence(now) > 0);
    }

    public void forget(TrackedBody subject) {
        int index = subjects.indexOf(subject);
        if (index >= 0) {
            subjects.remove(index);
            facts.remove(index);
        }
    }

    /** Takes in a teammate's fact, with a share of its confidence. */
    public void hearOf(Fact theirs, double trust, double now) {
        open(theirs.subject(), now).told(theirs, trust, now);
    }

    /** Returns the fact about a tracked body, which it makes if need be. */
    Fact open(TrackedBody subject, double now) {
        Fact fact = find(subject);
        if (fact != null) {
            return fact;
        }
        for (int i = facts.size() - 1; i >= 0; i--) {
            if (facts.get(i).confidence(now) == 0) {
                forget(subjects.get(i));
            }
        }
        if (facts.size() == MOST_FACTS) {
            forget(Collections.min(facts, Comparator.comparingDouble(old -> old.confidence(now)))
                    .subject());
        }
        fact = new Fact(subject);
        facts.add(fact);
        subjects.add(subject);
        return fact;
    }

    /** Brings it into the processor's cache. The result means nothing. */
    double fetch() {
        double sum = 0;
        for (int i = 0; i < facts.size(); i++) {
            sum += facts.get(i).age(Sense.ANY, 0) + subjects.get(i).serial();
        }
        return sum;
    }

    private @Nullable Fact find(TrackedBody subject) {
        int index = subjects.indexOf(subject);
        return index < 0 ? null : facts.get(index);
    }

    void save(StateWriter out) {
        facts.stream().filter(fact -> fact.subject().stays()).forEach(fact -> fact.save(out.add("facts")));
    }

    void restore(StateReader in, BodyIndex bodies, double shift) {
        facts.clear();
        subjects.clear();
        for (StateReader saved : in.list("facts")) {
            TrackedBody subject = bodies.restored(saved, "subject");
            if (subject != null) {
                Fact fact = new Fact(subject);
                fact.restore(saved, shift);
                facts.add(fact);
                subjects.add(subject);
            }
        }
    }
}
