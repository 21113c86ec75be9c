package dev.wits.diagram.machine;

import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes machines of every shape, right and wrong. */
final class RandomMachines {
    private static final List<String> TRIGGERS = List.of(
            "",
            "Event='noise'",
            "After='3s'",
            "On='Success'",
            "Event='hit, shot' When='health > 30 || ammo == 0' Priority='2'");

    private final Random random;
    private final int count;
    private int made;

    private RandomMachines(Random random, int count) {
        this.random = random;
        this.count = count;
    }

    /** Returns what stands inside a machine whose states are called S0, S1 and so on. */
    static String body(Random random, int count) {
        RandomMachines machines = new RandomMachines(random, count);
        StringBuilder xml = new StringBuilder(random.nextInt(3) == 0 ? machines.transitions() : "");
        while (machines.made < count) {
            xml.append(machines.state(0));
        }
        return xml.toString();
    }

    /** Returns places for most of them, so crowded that many collide. */
    static String boxes(Random random, int count) {
        return IntStream.range(0, count)
                .filter(unused -> random.nextInt(6) > 0)
                .mapToObj(i -> "<Box For='S" + i + "' X='" + (random.nextInt(700) - 200) + "' Y='" + random.nextInt(400)
                        + "'/>")
                .collect(Collectors.joining());
    }

    /** Returns bends, anywhere, for some of the arrows of a diagram. */
    static String bends(Random random, MachineDiagram diagram) {
        StringBuilder xml = new StringBuilder();
        for (TransitionLabel label : diagram.labels()) {
            Element source = label.course().source();
            String to = label.course().targets().stream()
                    .map(state -> state.value("Name"))
                    .collect(Collectors.joining(", "));
            String through = IntStream.range(0, Math.max(0, random.nextInt(8) - 4))
                    .mapToObj(unused -> (random.nextInt(600) - 300) + " " + (random.nextInt(400) - 200))
                    .collect(Collectors.joining(", "));
            xml.append("<Arrow For='" + (source.is("Machine") ? "" : source.value("Name")) + "' To='" + to
                    + "' Through='" + through + "' Label='" + random.nextInt(5) + "'/>");
        }
        return xml.toString();
    }

    /** Returns a ring of states, each of which also leads to two others, anywhere. */
    static String web(Random random, int count) {
        StringBuilder xml = new StringBuilder();
        for (int i = 0; i < count; i++) {
            xml.append("<State Name='S" + i + "'><Transition Event='next' To='S" + (i + 1) % count + "'/>")
                    .append("<Transition Event='hit' To='S" + random.nextInt(count) + "'/>")
                    .append("<Transition Event='noise' To='S" + random.nextInt(count) + "'/></State>");
        }
        return xml.toString();
    }

    private String state(int depth) {
        String name = " Name='S" + made++ + "'";
        int kind = random.nextInt(12);
        if (kind < 2) {
            return kind == 0 ? "<Final" + name + "/>" : "<History" + name + " To='" + anyName() + "'/>";
        }
        StringBuilder xml = new StringBuilder("<State" + name
                + (kind == 2 ? " Parallel='true'" : kind == 3 ? " Initial='S" + (made + 1) + "'" : "") + ">");
        if (random.nextBoolean()) {
            xml.append("<OnEnter><Log/></OnEnter><Do><Run Behavior='Patrol" + "ling".repeat(random.nextInt(8))
                    + "'/></Do>");
        }
        for (int inside = kind < 6 && depth < 3 ? 1 + random.nextInt(3) : 0; inside > 0 && made < count; inside--) {
            xml.append(state(depth + 1));
        }
        return xml + transitions() + "</State>";
    }

    private String transitions() {
        StringBuilder xml = new StringBuilder();
        for (int left = random.nextInt(4); left > 0; left--) {
            String to = switch (random.nextInt(10)) {
                case 0 -> "";
                case 1 -> anyName() + ", " + anyName();
                default -> anyName();
            };
            xml.append("<Transition " + TRIGGERS.get(random.nextInt(TRIGGERS.size())) + " To='" + to + "'/>");
        }
        return xml.toString();
    }

    /** One in so many is of no state. */
    private String anyName() {
        return "S" + random.nextInt(count + 1);
    }
}
