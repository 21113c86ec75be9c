package dev.wits.importers.gdx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.annotation.TaskAttribute;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeParser;
import dev.wits.Library;
import dev.wits.importers.Imported;
import dev.wits.importers.Importer;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs seeded random trees in gdx-ai itself and, once imported, in Wits, and compares the calls of their leaves. */
class GdxAgreementTest {
    private static final int TREES = 300;
    private static final int TICKS = 40;
    private static final List<String> ONE_AT_A_TIME =
            List.of("sequence", "selector", "invert", "alwaysFail", "alwaysSucceed");
    private static final List<String> AT_ONCE =
            List.of("parallel", "parallel policy:\"selector\"", "dynamicGuardSelector");
    private static final List<String> LOOPS = List.of("repeat times:2", "untilFail", "untilSuccess");

    /** Gives each leaf its own run of results, and notes the calls. */
    static final class Script {
        final List<String> calls = new ArrayList<>();
        private final Map<Integer, Random> results = new HashMap<>();

        int call(int leaf, int choices) {
            calls.add("leaf " + leaf);
            return results.computeIfAbsent(leaf, seed -> new Random(seed * 7919L))
                    .nextInt(choices);
        }
    }

    /** A leaf for gdx-ai to make by its name. A guard is one whose number is negative. */
    public static final class Leaf extends LeafTask<Script> {
        @TaskAttribute
        public int id;

        @Override
        public Task.Status execute() {
            return List.of(Task.Status.SUCCEEDED, Task.Status.FAILED, Task.Status.RUNNING)
                    .get(getObject().call(id, id < 0 ? 2 : 3));
        }

        @Override
        protected Task<Script> copyTo(Task<Script> task) {
            ((Leaf) task).id = id;
            return task;
        }
    }

    @Test
    void withoutAWarningEveryTickCallsTheSameLeaves() {
        int compared = 0;
        for (int seed = 0; seed < TREES; seed++) {
            String text = randomFile(new Random(seed), AT_ONCE);
            Imported imported = Importer.translate("random.tree", text.getBytes(UTF_8), "Main", List.of());
            if (imported.problems().isEmpty()) {
                assertThat(inWits(imported, TICKS)).as(text).isEqualTo(inGdx(text));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(TREES / 2);
    }

    @Test
    void loopsTakeMoreTicksButCallInTheSameOrder() {
        for (int seed = 0; seed < TREES; seed++) {
            String text = randomFile(new Random(seed), LOOPS);
            Imported imported = Importer.translate("random.tree", text.getBytes(UTF_8), "Main", List.of());
            List<String> expected = withoutTicks(inGdx(text));

            assertThat(imported.problems())
                    .allMatch(problem -> problem.message().contains("in the same tick"));
            assertThat(withoutTicks(inWits(imported, expected.size())).subList(0, expected.size()))
                    .as(text)
                    .isEqualTo(expected);
        }
    }

    private static List<String> withoutTicks(List<String> calls) {
        return calls.stream().filter(call -> !call.equals("tick")).toList();
    }

    private static List<String> inGdx(String text) {
        Script script = new Script();
        BehaviorTree<Script> tree = new BehaviorTreeParser<Script>().parse(text, script);
        for (int i = 0; i < TICKS; i++) {
            script.calls.add("tick");
            tree.step();
        }
        return script.calls;
    }

    private static List<String> inWits(Imported imported, int ticks) {
        Script script = new Script();
        List<Status> results = List.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING);
        Simulation simulation = Library.builder()
                .action("leaf", node -> {
                    IntValue id = node.integer("id", 0);
                    return agent -> results.get(script.call(id.get(agent), 3));
                })
                .condition("leaf", node -> {
                    IntValue id = node.integer("id", 0);
                    return agent -> script.call(id.get(agent), 2) == 0;
                })
                .load(
                        "imported",
                        new ByteArrayInputStream(imported.text().orElseThrow().getBytes(UTF_8)))
                .build()
                .simulate(World.EMPTY, 1);
        simulation.spawn("Main");
        for (int i = 0; i < ticks; i++) {
            script.calls.add("tick");
            simulation.tick(0.1);
        }
        return script.calls;
    }

    private static String randomFile(Random random, List<String> more) {
        List<String> kinds =
                Stream.concat(ONE_AT_A_TIME.stream(), more.stream()).toList();
        StringBuilder text =
                new StringBuilder("import leaf:\"" + Leaf.class.getName() + "\"\nsubtree name:\"part\"\n  sequence\n");
        task(text, random, ONE_AT_A_TIME, 2, "leaf id:1");
        task(text.append("root\n"), random, kinds, 1, "$part");
        return text.toString();
    }

    private static void task(StringBuilder text, Random random, List<String> kinds, int depth, String sometimes) {
        text.append("  ".repeat(depth));
        // gdx-ai cannot read a guard on a tree's top task.
        while (depth > 1 && random.nextInt(4) == 0) {
            text.append("(leaf id:").append(-text.length()).append(") ");
        }
        if (depth > 4 || (depth > 1 && random.nextInt(4) == 0)) {
            text.append(random.nextInt(6) == 0 ? sometimes : "leaf id:" + text.length())
                    .append('\n');
            return;
        }
        String kind = kinds.get(random.nextInt(kinds.size()));
        text.append(kind).append('\n');
        for (int left = kind.matches("se.*|par.*|dyn.*") ? 1 + random.nextInt(3) : 1; left > 0; left--) {
            task(text, random, kinds, depth + 1, sometimes);
        }
    }
}
