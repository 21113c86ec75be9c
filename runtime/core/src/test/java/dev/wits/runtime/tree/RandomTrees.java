package dev.wits.runtime.tree;

import dev.wits.runtime.Rig;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes random trees of every kind of node, and machines and utility selectors that they run, over the actions Work and Blink and the blackboard of {@link Rig}. */
public final class RandomTrees {
    private static final int CALLEES = 2;

    private static final String FIRST =
            "<Target Type='First'><Target Type='EntityPicker'><Filters><Filter Type='Expression' That='flag'/>"
                    + "</Filters></Target><Target Type='PositionPicker' Count='2'/></Target>";
    private final Random random;
    private int leavesPerJob = 12;

    public RandomTrees(long seed) {
        this.random = new Random(seed);
    }

    /** Has more of its leaves run jobs. */
    public RandomTrees withManyJobs() {
        leavesPerJob = 2;
        return this;
    }

    public String definitions() {
        StringBuilder xml = new StringBuilder(Rig.BOARD)
                .append("<FactType Name='saw' Scope='Team'><Parameter Name='count' Type='Int'/></FactType>")
                .append(Rig.tree("Main", sensors(CALLEES) + node(5, CALLEES, "")));
        for (int i = 0; i < CALLEES; i++) {
            xml.append(
                    switch (random.nextInt(3)) {
                        case 0 -> Rig.tree("Callee" + i, sensors(0) + node(3, i, ""));
                        case 1 -> machine(i);
                        default -> utility(i);
                    });
        }
        return xml.append(Rig.tree("Odd", node(2, 0, ""))).toString();
    }

    private String sensors(int callees) {
        return random.nextInt(4) == 0 ? "<Sensors>" + node(1, callees, "") + node(0, callees, "") + "</Sensors>" : "";
    }

    private String utility(int callee) {
        String options = Stream.generate(() -> "<Option Name='o'"
                        + pick("", " Cooldown='2s'", " When='flag'", " Interruptible='false'") + ">"
                        + pick("", "<Target Type='EntityPicker'/>", "<Target Type='PositionPicker' Count='2'/>", FIRST)
                        + consideration() + "<Do>"
                        + node(2, callee, "") + "</Do></Option>")
                .limit(3)
                .collect(Collectors.joining());
        String set = "<OptionSet Name='Shared" + callee + "' Blackboard='Board'>" + options + "</OptionSet>";
        boolean shares = options.length() % 2 == 0; // It takes no draw, so that a seed keeps its tree.
        return (shares ? set : "") + "<Utility Name='Callee" + callee + "' Blackboard='Board'"
                + pick("", " Select='Weighted'", " Interval='2s'") + ">"
                + (shares ? "<Include Set='Shared" + callee + "'/>" : options) + "</Utility>";
    }

    private String consideration() {
        return random.nextInt(4) == 0
                ? "<Consideration Type='" + pick("All", "Any", "Not") + "'>" + consideration() + consideration()
                        + "</Consideration>"
                : "<Consideration " + pick("Type='Random'", "Type='Value' Of='1 / n'", "Type='History' Max='3'") + "/>";
    }

    /** Writes a machine of five states, where S0 holds S1 and S2, and a final one. */
    private String machine(int callee) {
        String inner = "<History Name='H'/>" + state(1, callee, "") + state(2, callee, "");
        return "<Machine Name='Callee" + callee + "' Blackboard='Board'>" + sensors(0) + state(0, callee, inner)
                + state(3, callee, "") + state(4, callee, "") + "<Final Name='S5'/></Machine>";
    }

    private String state(int number, int callees, String inside) {
        String transitions = Stream.generate(() -> "<Transition "
                        + pick("Event='go'", "After='2s'", "On='Success'", "On='Failure'", "When='n == 2'")
                        + " To='" + pick("H", "S0", "S1", "S2", "S3", "S4", "S5") + "'/>")
                .limit(2)
                .collect(Collectors.joining());
        return "<State Name='S" + number + "' Parallel='" + random.nextBoolean()
                + "'><OnExit><Action Type='Blink'/></OnExit>" + sensors(0) + pick("<Do>", "<Do Repeat='true'>")
                + node(2, callees, "") + "</Do>" + transitions
                + inside + "</State>";
    }

    private String node(int depth, int callees, String extra) {
        if (depth == 0 || random.nextInt(8) == 0) {
            return element(leaf(callees) + extra, "");
        }
        if (random.nextInt(3) == 0) {
            String tag = decorator();
            String every = tag.startsWith("Service") ? "<Every><Action Type='Blink'/></Every>" : "";
            String target = tag.endsWith("'enemy'")
                    ? pick("<Target Type='EntityPicker'/>", "<Target Type='PositionPicker' Count='2'/>")
                    : "";
            return element(tag + extra, every + target + node(depth - 1, callees, ""));
        }
        String tag = composite();
        return element(
                tag + extra,
                Stream.generate(() -> node(depth - 1, callees, tag.equals("Random") ? " Weight='{n}'" : ""))
                        .limit(1 + random.nextInt(4))
                        .collect(Collectors.joining()));
    }

    private String element(String tag, String inside) {
        String guard = pick("", "", "", "", " When='flag'", " While='n != 1'", " While='!flag'", " While='6 / n > 1'");
        String exit = pick("", "", "", "<OnExit><Action Type='Blink'/></OnExit>");
        return "<" + tag + guard + ">" + exit + inside + "</" + tag.replaceAll(" .*", "") + ">";
    }

    private String composite() {
        String order = pick("", " Reactive='true'", " Memory='true'") + pick("", "", " Shuffle='true'");
        return pick(
                "Sequence" + order,
                "Selector" + order,
                "Selector" + order,
                "Choose" + pick("", " Reactive='true'"),
                "Parallel" + pick("", " Succeed='Any'", " Succeed='{6 % n}' Fail='All'") + pick("", " Restart='true'"),
                "Rotate",
                "Random",
                "Control Type='Whim'");
    }

    private String decorator() {
        return pick(
                "Invert",
                "AlwaysSucceed",
                "AlwaysFail",
                "Repeat Count='{3 % n + 1}'",
                "Retry Attempts='3'",
                "Timeout Duration='1s..4s'",
                "Timeout Duration='{6 / n}'",
                "Cooldown Duration='2s' Key='k'",
                "Once",
                "ForEach In='2, 0, 3' Into='n'",
                "ForEach Into='enemy'",
                "Resumable",
                "Resumable",
                "Semaphore Key='door'",
                "Service Interval='2s'");
    }

    private String leaf(int callees) {
        if (callees > 0 && random.nextInt(leavesPerJob) == 0) {
            return "Run Behavior=\"{flag ? 'Callee" + (callees - 1) + "' : '" + (callees == 1 ? "Odd" : "Callee0")
                    + "'}\"";
        }
        if (random.nextBoolean()) {
            return "Action Type='Work'";
        }
        return pick(
                "Action Type='Blink'",
                "Wait Duration='2s'",
                "WaitFor Event='go'",
                "Send Event='go' To='Team'",
                "Send Event='go' After='1s..3s' Key='soon'",
                "Send Event='go' To='Team' After='{n}'",
                "Cancel Key='soon'",
                "Condition That='flag'",
                "Chance",
                "Set Variable='n' Value='(n + 1) % 4'",
                "AddFact Fact='saw' count='{n}'",
                "Condition That='hasFact(\"saw\", count: n)'",
                "RemoveFact Fact='saw' count='{findFact(\"saw\").count % countFacts(\"saw\")}'",
                "Trap That='n > 0'",
                "Breakpoint",
                callees == 0 ? "AlwaysFail" : "Run Behavior='Callee" + random.nextInt(callees) + "'");
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
