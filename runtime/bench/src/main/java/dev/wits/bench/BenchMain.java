package dev.wits.bench;

import dev.wits.bench.JmhRunner.Trial;
import dev.wits.bench.kit.BudgetedCrowd;
import dev.wits.bench.kit.BudgetedCrowd.Figures;
import dev.wits.bench.path.NavmeshTimes;
import dev.wits.bench.path.RouteWorkload;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Proves that the sides of each comparison agree, times them, and prints the ratios. */
public final class BenchMain {
    private static final int FEW = 100;
    private static final int MANY = 10_000;
    private static final int MOST = 100_000;
    private static final int ROUTES = 30;
    private static final int CROWD = 5000;

    /** In seconds. */
    private static final double BUDGET = 0.002;

    private final boolean quick;
    private final JmhRunner jmhRunner;

    private BenchMain(boolean quick) {
        this.quick = quick;
        this.jmhRunner = quick ? JmhRunner.QUICK : JmhRunner.THOROUGH;
    }

    public static void main(String[] arguments) {
        List<String> wanted = new ArrayList<>(List.of(arguments));
        BenchMain benchMain = new BenchMain(wanted.remove("--quick"));
        Map<String, Runnable> parts = benchMain.parts();
        if (!parts.keySet().containsAll(wanted)) {
            System.err.println("Usage: runtime/bench/run [--quick] [" + String.join(" | ", parts.keySet()) + "]...");
            System.exit(2);
        }
        if (wanted.isEmpty()) {
            wanted.addAll(benchMain.quick ? List.of("guard") : parts.keySet());
        }
        parts.keySet().retainAll(wanted);
        parts.values().forEach(Runnable::run);
    }

    private Map<String, Runnable> parts() {
        Map<String, Runnable> parts = new LinkedHashMap<>();
        parts.put("guard", this::guard);
        parts.put("memory", BenchMain::memory);
        parts.put("spawn", this::spawn);
        parts.put("machine", this::machine);
        parts.put("utility", () -> besideJava("utility", Contender.UTILITY, Contender.UTILITY_BY_HAND, FEW));
        parts.put("picker", () -> besideJava("picker", Contender.PICKER, Contender.PICKER_BY_HAND, FEW + 1));
        parts.put("load", this::load);
        parts.put("route", () -> onMaps("route", this::route));
        parts.put("areas", () -> onMaps("areas", this::areas));
        parts.put("navmesh", NavmeshTimes::print);
        parts.put("sensing", () -> asCrowdsGrow("sensing", Contender.SENSING));
        parts.put("steering", () -> asCrowdsGrow("steering", Contender.STEERING));
        parts.put("frame", () -> frame("frame", false));
        parts.put("frame-mesh", () -> frame("frame-mesh", true));
        parts.put("htn", this::htn);
        parts.put(
                "slots",
                () -> print(
                        "slots: %.2f ms to assign %d",
                        jmhRunner.time("tick", FEW, Contender.SLOTS)[0] * FEW / 1e6, FEW));
        return parts;
    }

    private void guard() {
        int proven = quick ? MANY / 10 : MANY;
        Contender.GUARD.requireSameAs(proven, Contender.GUARD_BLACKBOARD, Contender.GUARD_GDX, Contender.GUARD_BY_HAND);
        print("All four guards leave %d agents in the same states after 1000 ticks.", proven);
        guard(FEW);
        guard(MANY);
        if (!quick) {
            guard(MOST);
            double[] nanos =
                    jmhRunner.time("tick", List.of(new Trial(Contender.GUARD, MANY), new Trial(Contender.GUARD, MOST)));
            print("guard %d against %d agents: %.2fx the time for each", MOST, MANY, nanos[1] / nanos[0]);
        }
    }

    private void guard(int agents) {
        double[] nanos = jmhRunner.time(
                "tick",
                agents,
                Contender.GUARD,
                Contender.GUARD_BLACKBOARD,
                Contender.GUARD_GDX,
                Contender.GUARD_BY_HAND);
        double wits = nanos[0];
        double blackboard = nanos[1];
        double gdx = nanos[2];
        double hand = nanos[3];
        print("guard %d agents: %.1fx gdx-ai", agents, gdx / wits);
        print("  with blackboard expressions: %.1fx gdx-ai", gdx / blackboard);
        print("  against hand-written Java: %.1fx its time", wits / hand);
        print("  ns for each: Wits %.1f, blackboard %.1f, gdx-ai %.1f, hand-written %.1f", wits, blackboard, gdx, hand);
    }

    private static void memory() {
        print(
                "bytes for each guard: Wits %.0f, blackboard %.0f, gdx-ai %.0f, hand-written %.0f",
                MemoryMeter.heldByEach(Contender.GUARD),
                MemoryMeter.heldByEach(Contender.GUARD_BLACKBOARD),
                MemoryMeter.heldByEach(Contender.GUARD_GDX),
                MemoryMeter.heldByEach(Contender.GUARD_BY_HAND));
        print(
                "bytes allocated in a tick: guard %.0f, blackboard %.0f, machine %.0f, utility %.0f, picker %.0f",
                MemoryMeter.allocatedInATick(Contender.GUARD, FEW),
                MemoryMeter.allocatedInATick(Contender.GUARD_BLACKBOARD, FEW),
                MemoryMeter.allocatedInATick(Contender.MACHINE, FEW),
                MemoryMeter.allocatedInATick(Contender.UTILITY, FEW),
                MemoryMeter.allocatedInATick(Contender.PICKER, FEW));
    }

    private void spawn() {
        Contender.GUARD.requireSameAs(FEW, Contender.GUARD_GDX);
        double[] nanos = jmhRunner.time("spawn", MANY, Contender.GUARD, Contender.GUARD_GDX);
        print("spawn: %.1fx gdx-ai", nanos[1] / nanos[0]);
        print("  ns for each: Wits %.1f, gdx-ai %.1f", nanos[0], nanos[1]);
    }

    private void machine() {
        Contender.MACHINE.requireSameAs(FEW, Contender.MACHINE_STATELESS);
        double[] nanos = jmhRunner.time("tick", FEW, Contender.MACHINE, Contender.MACHINE_STATELESS);
        print("machine: %.2fx stateless4j", nanos[1] / nanos[0]);
        print("  ns for each event: Wits %.1f, stateless4j %.1f", nanos[0], nanos[1]);
    }

    private void besideJava(String name, Contender side, Contender byHand, int agents) {
        side.requireSameAs(agents, byHand);
        double[] nanos = jmhRunner.time("tick", agents, side, byHand);
        print("%s: %.1fx the time of hand-written Java", name, nanos[0] / nanos[1]);
        print("  ns for each decision: Wits %.1f, hand-written %.1f", nanos[0], nanos[1]);
    }

    private static void onMaps(String name, Runnable part) {
        if (Files.isDirectory(RouteWorkload.FOLDER)) {
            part.run();
        } else {
            print("%s: left out, since Moving AI's maps are not in %s", name, RouteWorkload.FOLDER);
        }
    }

    private void areas() {
        RouteWorkload best = (RouteWorkload) Contender.LONG_ROUTES.play(ROUTES, 1);
        RouteWorkload planned = (RouteWorkload) Contender.LONG_ROUTES_OVER_AREAS.play(ROUTES, 1);
        double ratio = IntStream.range(0, ROUTES)
                .mapToDouble(
                        i -> (double) planned.states().get(i) / best.states().get(i))
                .average()
                .orElseThrow();
        double[] nanos = jmhRunner.time("tick", ROUTES, Contender.LONG_ROUTES_OVER_AREAS, Contender.LONG_ROUTES);
        print("areas: %.1fx plain A*, for paths %.1f%% longer", nanos[1] / nanos[0], 100 * (ratio - 1));
        print("  ms for each: areas %.2f, plain A* %.2f", nanos[0] / 1e6, nanos[1] / 1e6);
    }

    private void asCrowdsGrow(String name, Contender side) {
        double[] nanos = jmhRunner.slower(2).timeAgainstATenth(new Trial(side, MANY));
        print("%s %d against %d agents: %.2fx the time for each", name, MANY, MANY / 10, nanos[1] / nanos[0]);
        print("  ns for each: %.0f and %.0f", nanos[1], nanos[0]);
    }

    private void frame(String name, boolean onMesh) {
        Figures figures = new BudgetedCrowd(CROWD, onMesh, BUDGET).measure(quick ? 1200 : 6000);
        print(
                "%s: %.2f%% of ticks within %.0f ms, for %d agents under a budget of %.0f ms",
                name, 100 * Figures.shareWithin(1.5 * BUDGET, figures.ticks()), 1.5e3 * BUDGET, CROWD, 1e3 * BUDGET);
        print(
                "  by the thread's own time on the processor: %.2f%%",
                100 * Figures.shareWithin(1.5 * BUDGET, figures.onProcessor()));
        print(
                "  ms for a tick: median %.2f, 99%% %.2f, longest %.2f",
                1e3 * figures.percentile(0.5), 1e3 * figures.percentile(0.99), 1e3 * figures.percentile(1));
        print(
                "  turns a second for each agent: %.1f, and the longest wait %.2f s",
                figures.turnsASecond(), figures.longestWait());
        print(
                "  in a second: %.0f lines of sight, %.0f walks finished; in a tick, %.0f%% of bodies move",
                figures.sightsASecond(), figures.walksASecond(), 100 * figures.shareMoving());
        if (onMesh && quick) {
            return;
        }
        Figures free = new BudgetedCrowd(CROWD, onMesh, 0).measure(300);
        print(
                "  with no budget: median %.2f ms, 99%% %.2f ms, %.0f walks finished in a second",
                1e3 * free.percentile(0.5), 1e3 * free.percentile(0.99), free.walksASecond());
    }

    private void htn() {
        print("htn: %.0f plans a second", 1e9 / jmhRunner.time("tick", FEW, Contender.HTN)[0]);
        print(
                "  steps in a plan: %.1f",
                (Integer) Contender.HTN.play(FEW, FEW).states().get(0) / (double) (FEW * FEW));
    }

    private void route() {
        Contender.ROUTES.requireSameAs(ROUTES, Contender.ROUTES_GDX);
        double[] nanos = jmhRunner.time("tick", ROUTES, Contender.ROUTES, Contender.ROUTES_GDX);
        print("route: %.1fx gdx-ai", nanos[1] / nanos[0]);
        print("  ms for each: Wits %.2f, gdx-ai %.2f", nanos[0] / 1e6, nanos[1] / 1e6);
    }

    private void load() {
        double[] nanos = jmhRunner
                .slower(4)
                .time("load", List.of(new Trial(Contender.GUARD, MANY), new Trial(Contender.GUARD, MOST)));
        double manyMillis = nanos[0] * MANY / 1e6;
        double mostMillis = nanos[1] * MOST / 1e6;
        print("load %d against %d nodes: %.1fx the time", MOST, MANY, mostMillis / manyMillis);
        print("  ms: %.0f and %.0f", mostMillis, manyMillis);
        besideXml("loadBoth", "load");
        besideXml("loadAndSpawnBoth", "load and link");
    }

    private void besideXml(String benchmark, String work) {
        double[] both = jmhRunner
                .slower(8)
                .timeTogether(benchmark, new Trial(Contender.GUARD, MANY), "bundleNanos", "xmlNanos", "loads");
        print("%s a bundle of %d nodes: %.1fx as fast as its XML", work, MANY, both[1] / both[0]);
        print("  ms: %.0f and %.0f", both[0] / 1e6, both[1] / 1e6);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be the only use of its library.
    private static void print(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }
}
