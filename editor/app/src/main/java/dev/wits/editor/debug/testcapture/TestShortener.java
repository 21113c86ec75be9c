package dev.wits.editor.debug.testcapture;

import dev.wits.editor.debug.testcapture.ScriptStep.Decision;
import dev.wits.editor.debug.testcapture.ScriptStep.Input;
import dev.wits.editor.debug.testcapture.ScriptStep.Tick;
import dev.wits.editor.debug.testcapture.Tuning.Trial;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.testkit.Rehearsal;
import dev.wits.workspace.edit.ElementTemplate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns a test that replays every tick into one that expects only the decisions. It leaves out ever smaller pieces of the
 * input, as delta debugging does, for as long as the agent still decides the same: in the project as it is, and no less
 * so with its durations and weights tuned a little.
 */
public final class TestShortener {
    private static final List<Double> PACES = List.of(1.25, 0.8);
    private static final double WEAKENED = 0.85;
    private static final String CHOOSE = "choose:";
    private static final double LONGEST_QUIET_SECONDS = 2;

    /** Bounds the work on a very long stretch, whose test then stays longer than it need be. */
    private static final int MOST_TICKS = 600_000;

    private final StepPool pool;
    private final Tuning asItIs;
    private final List<Tuning> tuned = new ArrayList<>();
    private final int faults;
    private List<ScriptStep> script;

    /** How far the script gets in each of the tuned projects. */
    private List<Integer> progress;

    private int ticksRun;

    /**
     * Returns the short form of a test that passes, unless the agent decides nothing in it. It is slow, and any thread may
     * call it.
     */
    public static Optional<ElementTemplate> shorten(ElementTemplate exact, DryRun project) {
        return new TestShortener(new StepPool(exact), project)
                .shorten()
                .filter(test -> project.judge(test).isEmpty());
    }

    private TestShortener(StepPool pool, DryRun project) {
        this.pool = pool;
        Rehearsal rehearsal = project.rehearse(pool.test());
        asItIs = new Tuning(rehearsal, 1, pool.tickTime());
        script = asItIs.withDecisions(pool.script());
        faults = asItIs.play(script, 0).faults();
        PACES.forEach(pace -> tuned.add(new Tuning(rehearsal, pace, pool.tickTime())));
        // An option that wins with a lower weight also wins against a rival with a higher one.
        decisions().stream()
                .flatMap(decision -> decision.words().stream())
                .filter(word -> word.startsWith(CHOOSE))
                .distinct()
                .map(word -> project.withWeight(word.substring(CHOOSE.length()), WEAKENED))
                .forEach(weakened -> tuned.add(new Tuning(weakened.rehearse(pool.test()), 1, pool.tickTime())));
        progress =
                tuned.stream().map(tuning -> tuning.play(script, 0).progress()).toList();
    }

    private Optional<ElementTemplate> shorten() {
        List<Decision> decisions = decisions();
        if (decisions.isEmpty()) {
            return Optional.empty();
        }
        long ticksAfterLast =
                script.subList(script.indexOf(decisions.get(decisions.size() - 1)), script.size()).stream()
                        .filter(Tick.class::isInstance)
                        .count();
        evenOutTicks();
        decisions.forEach(this::postpone);
        Set<ScriptStep> kept = new HashSet<>(ignoredNews());
        kept.addAll(firstValues());
        leaveOutAllBut(kept);
        leaveOutBystanders();
        leaveOutIntroductions();
        int quiet =
                quietTicks((int) Math.min(ticksAfterLast * 3 / 4, (long) (LONGEST_QUIET_SECONDS / pool.tickTime())));
        List<Trial> trials = new ArrayList<>(List.of(asItIs.play(script, 0)));
        tuned.forEach(tuning -> trials.add(tuning.play(script, 0)));
        return Optional.of(pool.testOf(new ScriptWriter(pool.tickTime(), trials).write(script, quiet)));
    }

    private List<Decision> decisions() {
        return script.stream()
                .filter(Decision.class::isInstance)
                .map(Decision.class::cast)
                .toList();
    }

    private void evenOutTicks() {
        adopt(script.stream()
                .map(step -> step instanceof Tick tick ? new Tick(tick.number(), pool.tickTime()) : step)
                .toList());
    }

    /**
     * When a score creeps past another, a lower weight has it do so later. Such a decision is expected only after more of
     * what followed it.
     */
    private void postpone(Decision decision) {
        int number = decisions().indexOf(decision);
        for (int ticks = 1; progress.contains(number); ticks *= 2) {
            List<ScriptStep> later = new ArrayList<>(script);
            int place = later.indexOf(decision);
            later.remove(place);
            int passed = 0;
            while (passed < ticks && place < later.size() && !(later.get(place) instanceof Decision)) {
                passed += later.get(place++) instanceof Tick ? 1 : 0;
            }
            later.add(place, decision);
            judge(later).filter(further -> !further.equals(progress)).ifPresent(further -> adopt(later));
            if (passed < ticks) {
                return;
            }
        }
    }

    /**
     * Not to react is a decision too. So the first of each event stays, and the last change to each variable and to each
     * of the agent's properties, with the tick that they came in.
     */
    private Set<ScriptStep> ignoredNews() {
        Map<String, List<ScriptStep>> bySubject = new HashMap<>();
        List<Input> inTick = new ArrayList<>();
        boolean begun = false;
        for (ScriptStep step : script) {
            if (step instanceof Input input) {
                inTick.add(input);
            } else if (step instanceof Tick) {
                for (Input input : inTick) {
                    if (input.step().is(TestSteps.SEND)) {
                        bySubject.putIfAbsent(input.subject(), List.of(input, step));
                    } else if (begun && (input.step().is(TestSteps.SET) || isOwnProperty(input))) {
                        bySubject.put(input.subject(), List.of(input, step));
                    }
                }
                inTick.clear();
                begun = true;
            }
        }
        return bySubject.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    }

    private static boolean isOwnProperty(Input input) {
        return input.entity().equals("self") && input.givesProperty();
    }

    /** Without its first value a property would be 0, and a decision might rest on what the game never said. */
    private Set<ScriptStep> firstValues() {
        Map<String, ScriptStep> bySubject = new HashMap<>();
        inputs().filter(Input::givesProperty).forEach(input -> bySubject.putIfAbsent(input.subject(), input));
        return Set.copyOf(bySubject.values());
    }

    /** Leaves out, whole, each entity that no other step names and that makes no difference. */
    private void leaveOutBystanders() {
        for (String name : inputs().filter(Input::introduces).map(Input::entity).toList()) {
            List<Input> mentions =
                    inputs().filter(input -> input.mentions(name)).toList();
            if (mentions.stream().allMatch(input -> input.entity().equals(name))) {
                adopt(without(List.copyOf(mentions)));
            }
        }
    }

    private Stream<Input> inputs() {
        return script.stream().filter(Input.class::isInstance).map(Input.class::cast);
    }

    private void leaveOutAllBut(Set<ScriptStep> kept) {
        Map<String, List<ScriptStep>> bySubject = new LinkedHashMap<>();
        for (ScriptStep step : optional(kept)) {
            if (step instanceof Input input) {
                bySubject
                        .computeIfAbsent(input.subject(), unused -> new ArrayList<>())
                        .add(step);
            }
        }
        bySubject.values().forEach(this::leaveOut);
        for (int size = Integer.highestOneBit(script.size()); size > 1; size /= 2) {
            List<ScriptStep> optional = optional(kept);
            for (int from = 0; from < optional.size(); from += size) {
                leaveOut(optional.subList(from, Math.min(optional.size(), from + size)));
            }
        }
        int before;
        do {
            before = script.size();
            optional(kept).forEach(step -> leaveOut(List.of(step)));
        } while (script.size() < before);
    }

    /** The first step is the mock for all types, which is kept for the actions that a designer may add. */
    private List<ScriptStep> optional(Set<ScriptStep> kept) {
        return script.stream()
                .skip(1)
                .filter(step -> step instanceof Tick || (step instanceof Input input && !input.introduces()))
                .filter(step -> !kept.contains(step))
                .toList();
    }

    /** A test must place an entity before it names it, whether or not the agent would notice. */
    private void leaveOutIntroductions() {
        for (ScriptStep step : script) {
            if (step instanceof Input input && input.introduces()) {
                String name = input.entity();
                boolean needless = script.subList(script.indexOf(step) + 1, script.size()).stream()
                        .flatMap(later -> later instanceof Input other ? Stream.of(other) : Stream.empty())
                        .filter(other -> other.mentions(name))
                        .limit(1)
                        .allMatch(other -> other.entity().equals(name));
                if (needless) {
                    adopt(without(List.of(step)));
                }
            }
        }
    }

    /** Returns for how many ticks, up to some, the agent keeps to its last decision however it is tuned. */
    private int quietTicks(int most) {
        int ticks = most;
        while (ticks > 0 && !isQuietFor(ticks)) {
            ticks /= 2;
        }
        return ticks;
    }

    private boolean isQuietFor(int ticks) {
        return asItIs.play(script, ticks).passed()
                && tuned.stream()
                        .allMatch(tuning -> tuning.play(script, ticks).passed()
                                || !tuning.play(script, 0).passed());
    }

    private void leaveOut(Collection<ScriptStep> steps) {
        if (ticksRun < MOST_TICKS) {
            adopt(without(steps));
        }
    }

    private List<ScriptStep> without(Collection<ScriptStep> steps) {
        Set<ScriptStep> unwanted = Collections.newSetFromMap(new IdentityHashMap<>());
        unwanted.addAll(steps);
        return script.stream().filter(step -> !unwanted.contains(step)).toList();
    }

    private void adopt(List<ScriptStep> candidate) {
        judge(candidate).ifPresent(reached -> {
            script = candidate;
            progress = reached;
        });
    }

    /** Returns how far a script gets in each of the tuned projects, unless it is worse than the present one in any way. */
    private Optional<List<Integer>> judge(List<ScriptStep> candidate) {
        if (!ScriptWriter.canWrite(candidate)) {
            return Optional.empty();
        }
        Trial trial = play(asItIs, candidate);
        // A later decision may have another cause, such as a timeout in the place of a success.
        if (!trial.passed() || !trial.prompt() || trial.faults() > faults) {
            return Optional.empty();
        }
        List<Integer> reached = new ArrayList<>();
        for (int i = 0; i < tuned.size(); i++) {
            reached.add(play(tuned.get(i), candidate).progress());
            if (reached.get(i) < progress.get(i)) {
                return Optional.empty();
            }
        }
        return Optional.of(reached);
    }

    private Trial play(Tuning tuning, List<ScriptStep> candidate) {
        Trial trial = tuning.play(candidate, 0);
        ticksRun += trial.ticks();
        return trial;
    }
}
