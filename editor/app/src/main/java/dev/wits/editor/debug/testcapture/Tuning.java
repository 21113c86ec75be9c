package dev.wits.editor.debug.testcapture;

import dev.wits.editor.debug.testcapture.ScriptStep.Decision;
import dev.wits.editor.debug.testcapture.ScriptStep.Input;
import dev.wits.editor.debug.testcapture.ScriptStep.Tick;
import dev.wits.testkit.Rehearsal;
import java.util.ArrayList;
import java.util.List;

/**
 * The project as it is, or tuned a little, in which scripts are tried.
 *
 * @param pace how much longer each tick is, which comes to the same as all durations being that much shorter
 */
record Tuning(Rehearsal rehearsal, double pace, double tickTime) {
    /** The least time that a decision is given, in seconds. */
    static final double GRACE = 0.5;

    /**
     * How a script fared.
     *
     * @param waits for each decision that was made as expected, the ticks that had to be added for it
     * @param passed whether all were, and nothing else was decided
     * @param prompt whether none came later after the one before than it did in the game
     * @param ticks how many it ran
     */
    record Trial(List<Integer> waits, boolean passed, boolean prompt, int faults, int ticks) {
        int progress() {
            return waits.size() + (passed ? 1 : 0);
        }
    }

    /** Returns the script with the decisions that the agent makes, each after its tick. */
    List<ScriptStep> withDecisions(List<ScriptStep> script) {
        Play play = new Play();
        List<ScriptStep> whole = new ArrayList<>();
        int previous = 0;
        for (ScriptStep step : script) {
            play.take(step);
            whole.add(step);
            if (!play.made.isEmpty()) {
                whole.add(new Decision(whole.size(), List.copyOf(play.made), play.ticks - previous));
                previous = play.ticks;
                play.made.clear();
            }
        }
        return whole;
    }

    /** Plays a script as a test would, and then so many more ticks in which nothing may be decided. */
    Trial play(List<ScriptStep> script, int quietTicks) {
        Play play = new Play();
        boolean passed = script.stream().allMatch(play::take);
        for (int i = 0; passed && i < quietTicks; i++) {
            play.tick(tickTime);
        }
        passed &= play.made.isEmpty() && !play.run.hasFailed();
        return new Trial(play.waits, passed, play.prompt, play.run.faults(), play.ticks);
    }

    private final class Play {
        final Rehearsal.Run run = rehearsal.begin();
        final List<String> made = new ArrayList<>();
        final List<Integer> madeAt = new ArrayList<>();
        final List<Integer> waits = new ArrayList<>();
        boolean prompt = true;
        int ticks;
        int previousDecision;

        /** Returns whether a test would go on after the step. */
        boolean take(ScriptStep step) {
            if (step instanceof Input input) {
                for (int i = 0; i < input.steps().size(); i++) {
                    run.take(input.first() + i);
                }
            } else if (step instanceof Tick tick) {
                tick(tick.seconds());
            }
            return !run.hasFailed() && (!(step instanceof Decision decision) || await(decision));
        }

        void tick(double seconds) {
            ticks++;
            for (String word : run.tick(seconds * pace)) {
                made.add(word);
                madeAt.add(ticks);
            }
        }

        private boolean await(Decision decision) {
            int count = decision.words().size();
            double patience = 1.5 * decision.delay() + GRACE / tickTime;
            int waited = 0;
            for (; made.size() < count && waited < patience && !run.hasFailed(); waited++) {
                tick(tickTime);
            }
            if (made.size() < count
                    || run.hasFailed()
                    || !made.subList(0, count).equals(decision.words())) {
                return false;
            }
            int tick = madeAt.get(count - 1);
            prompt &= tick - previousDecision <= decision.delay();
            previousDecision = tick;
            made.subList(0, count).clear();
            madeAt.subList(0, count).clear();
            waits.add(waited);
            return true;
        }
    }
}
