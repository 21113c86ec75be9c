package dev.wits.runtime.engine;

import java.util.ArrayList;
import java.util.List;

/** A simulation's stack of ballots. One decision can need another, such as a count inside a picker. */
public final class Ballots {
    private final List<Ballot> all = new ArrayList<>();
    private int inUse;

    /** Returns an empty ballot, which must be given back with {@link #close}. */
    public Ballot open() {
        if (inUse == all.size()) {
            all.add(new Ballot());
        }
        Ballot ballot = all.get(inUse++);
        ballot.clear();
        return ballot;
    }

    public void close() {
        inUse--;
    }
}
