package dev.wits.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Proves that the sides of each comparison agree, times them, and prints the ratios. */
public final class Main {
    private static final int FEW = 100;
    private static final int MANY = 10_000;
    private static final int MOST = 100_000;

    private final boolean quick;
    private final Stopwatch stopwatch;

    private Main(boolean quick) {
        this.quick = quick;
        this.stopwatch = quick ? Stopwatch.QUICK : Stopwatch.THOROUGH;
    }

    public static void main(String[] arguments) {
        List<String> wanted = new ArrayList<>(List.of(arguments));
        Main main = new Main(wanted.remove("--quick"));
        Map<String, Runnable> parts = main.parts();
        if (!parts.keySet().containsAll(wanted)) {
            System.err.println("Usage: runtime/bench/run [--quick] [" + String.join(" | ", parts.keySet()) + "]...");
            System.exit(2);
        }
        if (wanted.isEmpty()) {
            wanted.addAll(main.quick ? List.of("guard") : parts.keySet());
        }
        parts.keySet().retainAll(wanted);
        parts.values().forEach(Runnable::run);
    }

    private Map<String, Runnable> parts() {
        Map<String, Runnable> parts = new LinkedHashMap<>();
        parts.put("guard", this::guard);
        parts.put("memory", Main::memory);
        parts.put("spawn", this::spawn);
        parts.put("machine", this::machine);
        parts.put("utility", () -> besideJava("utility", Side.UTILITY, Side.UTILITY_BY_HAND, FEW));
        parts.put("picker", () -> besideJava("picker", Side.PICKER, Side.PICKER_BY_HAND, FEW + 1));
        parts.put("load", this::load);
        return parts;
    }

    private void guard() {
        int proven = quick ? MANY / 10 : MANY;
        Side.GUARD.requireSameAs(proven, Side.GUARD_BLACKBOARD, Side.GUARD_GDX, Side.GUARD_BY_HAND);
        print("All four guards leave %d agents in the same states after 1000 ticks.", proven);
        guard(FEW);
        double many = guard(MANY);
        if (!quick) {
            print("guard %d against %d agents: %.2fx the time for each", MOST, MANY, guard(MOST) / many);
        }
    }

    private double guard(int agents) {
        double wits = stopwatch.tick(Side.GUARD, agents);
        double blackboard = stopwatch.tick(Side.GUARD_BLACKBOARD, agents);
        double gdx = stopwatch.tick(Side.GUARD_GDX, agents);
        double hand = stopwatch.tick(Side.GUARD_BY_HAND, agents);
        print("guard %d agents: %.1fx gdx-ai", agents, gdx / wits);
        print("  with blackboard expressions: %.1fx gdx-ai", gdx / blackboard);
        print("  against hand-written Java: %.1fx its time", wits / hand);
        print("  ns for each: Wits %.1f, blackboard %.1f, gdx-ai %.1f, hand-written %.1f", wits, blackboard, gdx, hand);
        return wits;
    }

    private static void memory() {
        print(
                "bytes for each guard: Wits %.0f, blackboard %.0f, gdx-ai %.0f, hand-written %.0f",
                Scales.heldByEach(Side.GUARD),
                Scales.heldByEach(Side.GUARD_BLACKBOARD),
                Scales.heldByEach(Side.GUARD_GDX),
                Scales.heldByEach(Side.GUARD_BY_HAND));
        print(
                "bytes allocated in a tick: guard %.0f, blackboard %.0f, machine %.0f, utility %.0f, picker %.0f",
                Scales.allocatedInATick(Side.GUARD, FEW),
                Scales.allocatedInATick(Side.GUARD_BLACKBOARD, FEW),
                Scales.allocatedInATick(Side.MACHINE, FEW),
                Scales.allocatedInATick(Side.UTILITY, FEW),
                Scales.allocatedInATick(Side.PICKER, FEW));
    }

    private void spawn() {
        Side.GUARD.requireSameAs(FEW, Side.GUARD_GDX);
        double wits = stopwatch.spawn(Side.GUARD, MANY);
        double gdx = stopwatch.spawn(Side.GUARD_GDX, MANY);
        print("spawn: %.1fx gdx-ai", gdx / wits);
        print("  ns for each: Wits %.1f, gdx-ai %.1f", wits, gdx);
    }

    private void machine() {
        Side.MACHINE.requireSameAs(FEW, Side.MACHINE_STATELESS);
        double wits = stopwatch.tick(Side.MACHINE, FEW);
        double stateless = stopwatch.tick(Side.MACHINE_STATELESS, FEW);
        print("machine: %.2fx stateless4j", stateless / wits);
        print("  ns for each event: Wits %.1f, stateless4j %.1f", wits, stateless);
    }

    private void besideJava(String name, Side side, Side byHand, int agents) {
        side.requireSameAs(agents, byHand);
        double wits = stopwatch.tick(side, agents);
        double hand = stopwatch.tick(byHand, agents);
        print("%s: %.1fx the time of hand-written Java", name, wits / hand);
        print("  ns for each decision: Wits %.1f, hand-written %.1f", wits, hand);
    }

    private void load() {
        double many = stopwatch.load(MANY);
        double most = stopwatch.load(MOST);
        print("load %d against %d nodes: %.1fx the time", MOST, MANY, most / many);
        print("  ms: %.0f and %.0f", most, many);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be the only use of its library.
    private static void print(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }
}
