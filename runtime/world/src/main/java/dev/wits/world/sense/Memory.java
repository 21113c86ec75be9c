package dev.wits.world.sense;

import dev.wits.world.crowd.Pawn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The facts that one pawn holds. When it is full, the least sure makes room. */
public final class Memory {
    private static final int MOST_FACTS = 32;

    private final List<Fact> facts = new ArrayList<>();

    /** Returns what it knows of a pawn, or null if that is nothing. */
    public @Nullable Fact about(Pawn subject, double now) {
        Fact fact = find(subject);
        return fact == null || fact.confidence(now) == 0 ? null : fact;
    }

    /** Returns those that have not faded. */
    public Stream<Fact> facts(double now) {
        return facts.stream().filter(fact -> fact.confidence(now) > 0);
    }

    public void forget(Pawn subject) {
        facts.removeIf(fact -> fact.subject().equals(subject));
    }

    /** Takes in a teammate's fact, with a share of its confidence. */
    public void hearOf(Fact theirs, double trust, double now) {
        open(theirs.subject(), now).told(theirs, trust, now);
    }

    /** Returns the fact about a pawn, which it makes if need be. */
    Fact open(Pawn subject, double now) {
        Fact fact = find(subject);
        if (fact != null) {
            return fact;
        }
        facts.removeIf(old -> old.confidence(now) == 0);
        if (facts.size() == MOST_FACTS) {
            facts.remove(Collections.min(facts, Comparator.comparingDouble(old -> old.confidence(now))));
        }
        fact = new Fact(subject);
        facts.add(fact);
        return fact;
    }

    private @Nullable Fact find(Pawn subject) {
        for (Fact fact : facts) {
            if (fact.subject().equals(subject)) {
                return fact;
            }
        }
        return null;
    }
}
