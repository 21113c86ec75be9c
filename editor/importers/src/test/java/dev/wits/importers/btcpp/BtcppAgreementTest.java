package dev.wits.importers.btcpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.importers.Imported;
import dev.wits.importers.Importer;
import dev.wits.importers.btcpp.BtcppModel.Context;
import dev.wits.importers.btcpp.BtcppModel.Result;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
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
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs seeded random trees in a model of BehaviorTree.CPP and, once imported, in Wits, and compares what their leaves see. */
class BtcppAgreementTest {
    private static final int TREES = Integer.getInteger("wits.trees", 300);
    private static final int TICKS = 30;

    /** The warnings of differences that the model shares with Wits. */
    private static final String MODELLED = ".*(in the same tick|pauses between|early releases|until its variable).*";

    private static final List<String> IN_BOTH = List.of(
            "Sequence",
            "Fallback",
            "ReactiveSequence",
            "ReactiveFallback",
            "Parallel",
            "IfThenElse",
            "WhileDoElse",
            "Inverter",
            "ForceSuccess",
            "ForceFailure",
            "Repeat",
            "RetryUntilSuccessful",
            "KeepRunningUntilFailure",
            "SubTree");
    private static final Map<Integer, List<String>> ONLY_IN = Map.of(
            3, List.of("SequenceStar", "SequenceStar", "Parallel"),
            4,
                    List.of(
                            "Sequence",
                            "Fallback",
                            "SequenceWithMemory",
                            "ParallelAll",
                            "Switch2",
                            "RunOnce",
                            "Precondition"));

    /** Gives each leaf its own run of results, and notes the calls. A condition is a leaf whose number is negative. */
    private static final class Game implements BtcppModel.Leaves {
        final List<String> calls = new ArrayList<>();
        private final Map<Integer, Random> results = new HashMap<>();

        int call(int leaf, int a, int b) {
            calls.add(leaf < 0 ? leaf + " is asked" : leaf + " sees " + a + b);
            return results.computeIfAbsent(leaf, seed -> new Random(seed * 7919L))
                    .nextInt(leaf < 0 ? 2 : 3);
        }

        @Override
        public Result tick(int leaf, Map<String, Integer> keys) {
            return List.of(Result.SUCCESS, Result.FAILURE, Result.RUNNING)
                    .get(call(leaf, keys.get("a"), keys.get("b")));
        }

        @Override
        public void halt(int leaf) {
            calls.add(leaf + " is halted");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4})
    void withoutAWarningEveryTickCallsTheSameLeaves(int version) {
        int compared = 0;
        for (int seed = 0; seed < TREES; seed++) {
            Game game = new Game();
            Context context = new Context(version, new HashMap<>(Map.of("a", 0, "b", 0)), game);
            RandomFile file = new RandomFile(new Random(seed * 104_729L), context);
            Imported imported = Importer.translate("random.xml", file.text.getBytes(UTF_8), "Main", List.of());
            assertThat(imported.text()).as(file.text + imported.problems()).isPresent();
            if (imported.problems().stream()
                    .allMatch(problem -> problem.message().matches(MODELLED))) {
                for (int i = 0; i < TICKS; i++) {
                    game.calls.add("tick");
                    file.root.tickAsRoot();
                }
                assertThat(inWits(imported)).as(file.text).isEqualTo(game.calls);
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(TREES / 3);
    }

    private static List<String> inWits(Imported imported) {
        Game game = new Game();
        Simulation simulation = Library.builder()
                .action("Act", node -> {
                    IntValue leaf = node.integer("leaf", 0);
                    IntValue a = node.integer("a", 0);
                    IntValue b = node.integer("b", 0);
                    return new Action() {
                        @Override
                        public Status tick(Agent agent) {
                            return List.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING)
                                    .get(game.call(leaf.get(agent), a.get(agent), b.get(agent)));
                        }

                        @Override
                        public void stop(Agent agent, Ending ending) {
                            if (ending == Ending.ABORT) {
                                game.halt(leaf.get(agent));
                            }
                        }
                    };
                })
                .condition("Ask", node -> {
                    IntValue leaf = node.integer("leaf", 0);
                    return agent -> game.call(leaf.get(agent), 0, 0) == 0;
                })
                .load(
                        "imported",
                        new ByteArrayInputStream(imported.text().orElseThrow().getBytes(UTF_8)))
                .build()
                .simulate(World.EMPTY, 1);
        simulation.spawn("Main");
        for (int i = 0; i < TICKS; i++) {
            game.calls.add("tick");
            simulation.tick(0.1);
        }
        return game.calls;
    }

    /** One tree, both as a model and as XML. */
    private static final class RandomFile {
        final BtcppModel root;
        final String text;

        private final Random random;
        private final Context context;
        private final StringBuilder subtrees = new StringBuilder();
        private int made;

        RandomFile(Random random, Context context) {
            this.random = random;
            this.context = context;
            this.root = node(0, false);
            this.text = """
                    <root BTCPP_format='%s' main_tree_to_execute='Main'><BehaviorTree ID='Main'>%s</BehaviorTree>
                    %s<BehaviorTree ID='Unused'><Script code='a := 0; b := 0'/></BehaviorTree>
                    <TreeNodesModel><Condition ID='Ask'/><Action ID='Act'><input_port name='a' type='int'/>
                    <input_port name='b' type='int'/></Action></TreeNodesModel></root>""".formatted(context.version(), xml(root), subtrees);
        }

        private String oneOf(String... choices) {
            return choices[random.nextInt(choices.length)];
        }

        private String script(String operator) {
            return oneOf("a", "b") + operator + random.nextInt(3);
        }

        /** One that is {@code brief} has only conditions for leaves. */
        private BtcppModel node(int depth, boolean brief) {
            List<String> kinds = random.nextInt(3) == 0 ? ONLY_IN.get(context.version()) : IN_BOTH;
            boolean isLeaf = depth > 2 || (depth > 0 && random.nextInt(brief ? 2 : 4) == 0);
            String id = isLeaf ? brief ? "Ask" : "Act" : kinds.get(random.nextInt(kinds.size()));
            BtcppModel node = new BtcppModel(id, context);
            int size = isLeaf
                    ? 0
                    : id.matches("If.*|While.*|Switch2")
                            ? 3
                            : id.matches(".*(Sequence|Fallback|Parallel).*") ? 1 + random.nextInt(4) : 1;
            for (int i = 0; i < size; i++) {
                boolean isAhead = (id.startsWith("Reactive") && i < size - 1) || (id.startsWith("While") && i == 0);
                node.children.add(node(depth + 1, brief || (isAhead && random.nextInt(4) > 0)));
            }
            node.ports.putAll(portsOf(id, size));
            for (String condition : context.version() == 4 ? List.of("_skipIf", "_while") : List.<String>of()) {
                sometimes(node, condition, " == ", isLeaf ? 3 : 10);
                sometimes(node, oneOf("_failureIf", "_successIf"), " == ", 16);
                sometimes(node, oneOf("_onSuccess", "_onFailure", "_post", "_post", "_onHalted"), " := ", 3);
            }
            return node;
        }

        private void sometimes(BtcppModel node, String port, String operator, int odds) {
            if (random.nextInt(odds) == 0) {
                node.ports.put(port, script(operator));
            }
        }

        private Map<String, String> portsOf(String id, int size) {
            String count = String.valueOf(
                    random.nextBoolean()
                            ? -1 - random.nextInt(Math.max(1, size))
                            : 1 + random.nextInt(Math.max(1, size)));
            String suffix = context.version() == 4 ? "_count" : "_threshold";
            return switch (id) {
                case "Act" -> Map.of("leaf", String.valueOf(++made), "a", "{a}", "b", "{b}");
                case "Ask" -> Map.of("leaf", String.valueOf(- ++made));
                case "Parallel" -> Map.of("success" + suffix, count, "failure" + suffix, oneOf("1", "-1", count));
                case "ParallelAll" -> Map.of("max_failures", count);
                case "Switch2" -> Map.of("variable", "{a}", "case_1", "0", "case_2", "1");
                case "Repeat" -> Map.of("num_cycles", "2");
                case "RetryUntilSuccessful" -> Map.of("num_attempts", "2");
                case "RunOnce" -> Map.of("then_skip", oneOf("true", "false"));
                case "Precondition" -> Map.of("if", script(" == "), "else", oneOf("SUCCESS", "FAILURE", "SKIPPED"));
                case "SubTree" ->
                    Map.of(
                            "ID",
                            "Part" + ++made,
                            context.version() == 4 ? "_autoremap" : "__shared_blackboard",
                            "true");
                default -> Map.of();
            };
        }

        private String xml(BtcppModel node) {
            StringBuilder text = new StringBuilder("<" + node.id);
            new TreeMap<>(node.ports).forEach((port, value) -> text.append(" " + port + "='" + value + "'"));
            String inside =
                    String.join("", node.children.stream().map(this::xml).toList());
            if (node.id.equals("SubTree")) {
                subtrees.append("<BehaviorTree ID='" + node.ports.get("ID") + "'>" + inside + "</BehaviorTree>\n");
                return text + "/>";
            }
            return text + (inside.isEmpty() ? "/>" : ">" + inside + "</" + node.id + ">");
        }
    }
}
