package dev.wits.runtime.engine;

import dev.wits.runtime.Entity;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.observe.InputObserver;
import dev.wits.runtime.engine.state.MutableTarget;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The choices of one decision, each with a score and a rank, and perhaps a target. Simulations reuse them. */
@SuppressWarnings("UnnecessaryLambda") // A method reference would be allocated on each use.
public final class ScoredCandidates {
    public static final int NONE = -1;

    private final Consumer<Entity> adder = entity -> add().spot.on((LiveEntity) entity);
    private final World.Places placer = (x, y, z) -> add().spot.at(x, y, z);
    private Entry[] entries = {};
    private int size;

    /** One choice. */
    public static final class Entry {
        public final MutableTarget spot = new MutableTarget();
        public int option;
        public double score;
        public double rank;

        /** What its random considerations are drawn from. */
        public double luck;
    }

    void clear() {
        size = 0;
    }

    public int size() {
        return size;
    }

    public Entry get(int index) {
        return entries[index];
    }

    /** Adds a choice that scores 1. */
    public Entry add() {
        if (size == entries.length) {
            grow();
        }
        Entry entry = entries[size++];
        entry.score = 1;
        entry.rank = 0;
        return entry;
    }

    /** Drops the choices from an index on. */
    public void truncate(int index) {
        size = index;
    }

    /** Tells whether any choice from an index on scores above zero. */
    public boolean anyScoresFrom(int index) {
        for (int i = index; i < size; i++) {
            if (get(i).score > 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * Puts a picker's candidates in order of rank, then of score, and else as they were. It drops scores of zero or
     * less, and those under the cutoff times the best of their rank.
     */
    public void sortBestFirst(double cutoff) {
        for (int i = 0; i < size; i++) {
            get(i).option = i;
        }
        // Shell's sort, since the library's allocates.
        for (int gap = size / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11) {
            for (int i = gap; i < size; i++) {
                for (int j = i; j >= gap && isBetter(get(j), get(j - gap)); j -= gap) {
                    swap(j, j - gap);
                }
            }
        }
        int kept = 0;
        double rank = Double.NaN;
        double least = 0;
        for (int i = 0; i < size; i++) {
            if (get(i).rank != rank) {
                rank = get(i).rank;
                least = Math.min(1, cutoff) * get(i).score;
            }
            if (survives(get(i), rank, least)) {
                swap(i, kept++);
            }
        }
        size = kept;
    }

    private static boolean isBetter(Entry one, Entry other) {
        if (one.rank != other.rank) {
            return one.rank > other.rank;
        }
        return one.score != other.score ? one.score > other.score : one.option < other.option;
    }

    private void swap(int one, int other) {
        Entry held = entries[one];
        entries[one] = entries[other];
        entries[other] = held;
    }

    private void grow() {
        entries = Arrays.copyOf(entries, 2 * size + 1);
        for (int i = size; i < entries.length; i++) {
            entries[i] = new Entry();
        }
    }

    /** Adds the entities that may be within a radius of a place on the ground, asking the game if it can tell. */
    public void addNear(LiveSimulation simulation, double x, double y, double radius) {
        if (simulation.capture.isListening()) {
            int first = simulation.capture.unheard(() -> gatherNear(simulation, x, y, radius));
            simulation.capture.gathered(this, first, simulation.space, x, y, radius);
        } else {
            gatherNear(simulation, x, y, radius);
        }
    }

    /** Returns the place of the first that it adds. */
    private int gatherNear(LiveSimulation simulation, double x, double y, double radius) {
        int first = size;
        World world = simulation.world();
        if (!(Double.isFinite(radius) || world instanceof ScriptedChoices) || !world.near(x, y, radius, adder)) {
            List<LiveEntity> all = simulation.entities.all;
            for (int i = 0; i < all.size(); i++) {
                add().spot.on(all.get(i));
            }
        }
        return first;
    }

    public void addMarkers(LiveSimulation simulation, String name) {
        if (!simulation.capture.isListening()) {
            simulation.world().markers(name, placer);
            return;
        }
        int first = size;
        simulation.capture.ask(InputObserver.Source.WORLD, "Markers", () -> {
            simulation.world().markers(name, placer);
            return Arrays.stream(entries, first, size).map(entry -> entry.spot).toList();
        });
    }

    /**
     * Drops scores of zero or less, keeps the highest rank left and drops what is under the cutoff. Then it takes the
     * best, the first on a tie, or draws in proportion.
     *
     * @param incumbent a choice that a draw keeps for as long as it survives the cuts
     */
    public int choose(LiveAgent agent, boolean weighted, double cutoff, int incumbent) {
        if (agent.observers != null) {
            agent.observers.call(agent.observers.scoring, observer -> observer.choosing(agent, this, weighted, cutoff));
        }
        int best = best();
        if (best == NONE || !weighted) {
            return best;
        }
        double rank = get(best).rank;
        double least = Math.min(1, cutoff) * get(best).score;
        if (incumbent != NONE && survives(get(incumbent), rank, least)) {
            return incumbent;
        }
        double left = agent.random() * total(rank, least);
        for (int i = 0; i < size; i++) {
            left -= survives(get(i), rank, least) ? get(i).score : 0;
            if (left < 0) {
                return i;
            }
        }
        return best;
    }

    /** Returns how likely {@link #choose} is to take each choice when there is no incumbent. It is for tools, and allocates. */
    public double[] chances(boolean weighted, double cutoff) {
        double[] chances = new double[size];
        int best = best();
        if (best != NONE && weighted) {
            double rank = get(best).rank;
            double least = Math.min(1, cutoff) * get(best).score;
            double total = total(rank, least);
            Arrays.setAll(chances, i -> survives(get(i), rank, least) ? get(i).score / total : 0);
        } else if (best != NONE) {
            chances[best] = 1;
        }
        return chances;
    }

    private int best() {
        int best = NONE;
        double rank = Double.NEGATIVE_INFINITY;
        double score = 0;
        for (int i = 0; i < size; i++) {
            Entry entry = get(i);
            if ((entry.score > score && entry.rank >= rank) || (entry.rank > rank && entry.score > 0)) {
                best = i;
                rank = entry.rank;
                score = entry.score;
            }
        }
        return best;
    }

    private double total(double rank, double least) {
        double total = 0;
        for (int i = 0; i < size; i++) {
            total += survives(get(i), rank, least) ? get(i).score : 0;
        }
        return total;
    }

    private static boolean survives(Entry entry, double rank, double least) {
        return entry.score > 0 && entry.rank == rank && entry.score >= least;
    }
}
