package dev.wits.runtime.engine;

import dev.wits.runtime.FrameBudget;
import dev.wits.runtime.engine.save.SaveFormat;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Gives the agents that are due their turns, in the order of spawning. Once the budget has put some off, they go round
 * in two lanes, so that those who think often keep half of it however many others wait.
 */
public final class Scheduler {
    private static final int FETCHED_TOGETHER = 32;
    private static final int FITS_IN_CACHE = 2000;

    /** The golden ratio's share of all phases. Any run of its multiples is spread evenly. */
    private static final int PHASE_STEP = 40_503;

    private final List<LiveAgent> agents;
    private final Lane everyone = new Lane(agent -> true);
    private final Lane prompt = new Lane(agent -> agent.isPrompt);
    private final Lane seldom = new Lane(agent -> !agent.isPrompt);

    /** The places of those who have had a turn in a limited tick. */
    private final BitSet served = new BitSet();

    private boolean isBehind;
    private int phase;

    // These are about the latest tick.
    private long now;
    private int turns;
    private int considered;

    /** It is never read, but keeps the compiler from dropping {@link #fetch}. */
    int fetched;

    /** A lap through the agents. Those spawned during it wait for the next, or a stream of them would make it endless. */
    private static final class Lane {
        final Predicate<LiveAgent> holds;
        int next;
        int end;

        /** Whether its lap began in this tick, so that nobody in it is waiting once that is over. */
        boolean isFresh;

        Lane(Predicate<LiveAgent> holds) {
            this.holds = holds;
        }

        void place(int from, int until) {
            next = from;
            end = until;
            isFresh = false;
        }
    }

    Scheduler(List<LiveAgent> agents) {
        this.agents = agents;
    }

    void tick(long time, FrameBudget budget) {
        now = time;
        turns = 0;
        considered = agents.size();
        if (!budget.isLimited()) {
            isBehind = false;
            serveAll(time);
            return;
        }
        served.clear();
        isBehind = !(isBehind ? catchUp(budget) : serveInOrder(budget));
    }

    private void serveAll(long time) {
        int count = 0;
        for (int i = 0; i < agents.size(); i++) {
            if (i % FETCHED_TOGETHER == 0 && agents.size() > FITS_IN_CACHE) {
                fetch(i, time);
            }
            LiveAgent agent = agents.get(i);
            if (agent.isDue(time)) {
                agent.takeTurn(time);
                count++;
            }
        }
        turns = count;
    }

    /**
     * Reads a little of each of the next few agents. The processor then waits for memory once for all of them, and not
     * for one after another as they tick.
     */
    private void fetch(int first, long time) {
        int sum = 0;
        for (int i = first; i < Math.min(agents.size(), first + FETCHED_TOGETHER); i++) {
            LiveAgent agent = agents.get(i);
            sum += agent.wantsTurn(time) ? agent.fetch() : 0;
        }
        fetched = sum;
    }

    private boolean serveInOrder(FrameBudget budget) {
        everyone.place(0, 0);
        boolean isDone = serve(everyone, budget, 1, true);
        prompt.place(everyone.next, everyone.end);
        seldom.place(everyone.next, everyone.end);
        return isDone;
    }

    private boolean catchUp(FrameBudget budget) {
        prompt.isFresh = false;
        seldom.isFresh = false;
        boolean promptAreDone = serve(prompt, budget, 0.5, true);
        boolean seldomAreDone = serve(seldom, budget, 1, true);
        return seldomAreDone && (promptAreDone || serve(prompt, budget, 1, false));
    }

    /**
     * Goes on round a lane with a share of what is left, and returns whether all in it have had their turns.
     *
     * @param isOwedOne whether the first gets its turn even if nothing is left
     */
    private boolean serve(Lane lane, FrameBudget budget, double share, boolean isOwedOne) {
        budget.allow(share);
        int before = turns;
        while (lane.next < lane.end || beginLap(lane)) {
            LiveAgent agent = agents.get(lane.next);
            if (lane.holds.test(agent) && agent.isDue(now) && !served.get(lane.next)) {
                if (budget.left() == 0 && !(isOwedOne && turns == before)) {
                    return false;
                }
                served.set(lane.next);
                turns++;
                budget.spend(FrameBudget.TURN);
                agent.takeTurn(now);
                agent.chooseLane();
            }
            lane.next++;
        }
        return true;
    }

    private boolean beginLap(Lane lane) {
        if (lane.isFresh) {
            return false;
        }
        lane.place(0, agents.size());
        lane.isFresh = true;
        return lane.end > 0;
    }

    int turns() {
        return turns;
    }

    int putOff() {
        int count = 0;
        for (int i = 0; isBehind && i < Math.min(considered, agents.size()); i++) {
            count += !served.get(i) && agents.get(i).isDue(now) ? 1 : 0;
        }
        return count;
    }

    int nextPhase() {
        int given = phase;
        phase = (phase + PHASE_STEP) % (1 << TurnTaker.PHASE_BITS);
        return given;
    }

    /** Drops the agents that have been removed. Each lane goes on with the same agent. */
    void forgetTheGone() {
        if (isBehind) {
            prompt.place(stayingBefore(prompt.next), stayingBefore(prompt.end));
            seldom.place(stayingBefore(seldom.next), stayingBefore(seldom.end));
        }
        agents.removeIf(agent -> !agent.entity().exists);
    }

    private int stayingBefore(int place) {
        int count = 0;
        for (int i = 0; i < place; i++) {
            count += agents.get(i).entity().exists ? 1 : 0;
        }
        return count;
    }

    void save(Map<String, Object> saved) {
        if (phase != 0) {
            saved.put("phase", phase);
        }
        if (isBehind) {
            List<Integer> places = List.of(prompt.next, prompt.end, seldom.next, seldom.end);
            saved.put("lanes", places.stream().map(this::stayingBefore).toList());
        }
    }

    /** Call it once the agents have been restored, of whom some may have been left out. */
    public void restoreLanes(Map<?, ?> saved) {
        isBehind = saved.containsKey("lanes");
        if (isBehind) {
            List<?> places = SaveFormat.get(saved, "lanes", List.class);
            prompt.place(within(places.get(0)), within(places.get(1)));
            seldom.place(within(places.get(2)), within(places.get(3)));
        }
    }

    private int within(Object place) {
        return Math.max(0, Math.min(agents.size(), (Integer) place));
    }

    void restorePhase(Map<?, ?> saved) {
        phase = saved.get("phase") instanceof Integer given ? Math.floorMod(given, 1 << TurnTaker.PHASE_BITS) : 0;
    }
}
