package dev.wits.runtime.engine;

import java.util.ArrayList;
import java.util.List;

/** A simulation's stack of candidate lists. One decision can need another, such as a count inside a picker. */
public final class ScoredCandidatesPool {
    private final List<ScoredCandidates> all = new ArrayList<>();
    private int inUse;

    /** Returns an empty candidate list, which must be given back with {@link #close}. */
    public ScoredCandidates open() {
        if (inUse == all.size()) {
            all.add(new ScoredCandidates());
        }
        ScoredCandidates scored = all.get(inUse++);
        scored.clear();
        return scored;
    }

    public void close() {
        inUse--;
    }
}
