package dev.wits.schema.check;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Findings;
import java.util.List;
import java.util.stream.Stream;

/** The rules of {@code Sensors} that the catalogue cannot state. */
public record SensorRules(Declarations declarations, Findings findings) {
    public static void check(CheckedNode behavior, Declarations declarations, Findings findings) {
        behavior.forEach(new SensorRules(declarations, findings)::check);
    }

    private void check(CheckedNode owner) {
        List<CheckedNode> sensors = owner.parts(Parts.SENSORS);
        if (sensors.size() > 1) {
            findings.add(sensors.get(1).error(owner.type() + " has one <Sensors>; move these nodes into the first"));
        }
        sensors.forEach(this::checkForSteps);
        if (owner.is(Definitions.HTN)) {
            sensors.forEach(part -> part.forEach(this::checkInPlanner));
        }
    }

    /** Finds a wait that is written as if the next sensor were to follow it. */
    private void checkForSteps(CheckedNode sensors) {
        for (int i = 0; i < sensors.children().size() - 1; i++) {
            CheckedNode sensor = sensors.children().get(i);
            if ((sensor.is(TreeNodes.WAIT) || sensor.is(TreeNodes.WAIT_FOR))
                    && sensor.parts(Parts.ON_EXIT).isEmpty()) {
                findings.add(sensor.warning(
                        "sensors run side by side, so the next one does not wait for this; put both in a <Sequence>"));
            }
        }
    }

    /** A search begins with the defaults of an HTN planner's own variables, and each step then overwrites them. */
    private void checkInPlanner(CheckedNode node) {
        Stream.concat(node.values().entrySet().stream(), node.arguments().entrySet().stream())
                .filter(given -> declarations.writesTo(node.element(), given.getKey()))
                .forEach(given -> {
                    if (given.getValue() instanceof Expr.Read read
                            && read.variable().home() == Variable.Home.LOCAL) {
                        findings.add(
                                node.error(
                                        given.getKey(),
                                        "a plan never sees what a sensor puts in "
                                                + Spelling.quote(read.variable().name())
                                                + ", since the planner's own variables are its tasks' arguments; move the variable to a blackboard"));
                    }
                });
    }
}
