package dev.wits.runtime;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Words what an agent is doing, for a game to draw on its own screen with whatever draws its text. Use it between
 * ticks. It builds new text on each call, so use it for the agents in view and not for a whole crowd.
 */
public final class Overlay {
    private static final String INDENT = "  ";
    private static final int LONGEST_VALUE = 60;
    private static final Pattern LONG_DECIMAL = Pattern.compile("\\b\\d{1,9}\\.\\d{6,20}");

    private final List<String> variables;

    /** Makes one whose {@link #text} also shows these variables, for the agents that have them. It rounds long decimals. */
    public Overlay(String... variables) {
        this.variables = List.of(variables);
    }

    /**
     * Returns one line, to go over its head: its innermost states and what runs in them, as in "Chase: MoveTo". Sensors,
     * and what runs beside a machine, are left out.
     */
    public String label(Agent agent) {
        List<ActiveNode> active = withoutSensors(agent.activeNodes());
        List<String> states = new ArrayList<>();
        List<String> leaves = new ArrayList<>();
        int wantedUntil = active.stream().anyMatch(Overlay::isChoice) ? 0 : active.size();
        for (int i = 0; i < active.size(); i++) {
            ActiveNode node = active.get(i);
            List<ActiveNode> inside = inside(active, i);
            if (isChoice(node)) {
                wantedUntil = Math.max(wantedUntil, i + 1 + inside.size());
            }
            if (isChoice(node) && inside.stream().noneMatch(Overlay::isChoice)) {
                states.add(node.label());
            } else if (inside.isEmpty() && i < wantedUntil) {
                leaves.add(node.label());
            }
        }
        String where = states.isEmpty() ? agent.behavior() : String.join(", ", states);
        return leaves.isEmpty() ? where : where + ": " + String.join(", ", leaves);
    }

    /** Returns several lines, for a panel: its name and behaviour, all that is active as an outline, and the variables. */
    public String text(Agent agent) {
        StringBuilder text = new StringBuilder(agent.name() + " (" + agent.behavior() + ")");
        for (ActiveNode node : agent.activeNodes()) {
            text.append('\n').append(INDENT.repeat(node.depth() + 1)).append(node.label());
        }
        for (String variable : variables) {
            Optional<String> value = agent.show(variable);
            value.ifPresent(shown -> text.append('\n').append(variable + " = " + onOneLine(shown)));
        }
        return text.toString();
    }

    private static List<ActiveNode> withoutSensors(List<ActiveNode> active) {
        List<ActiveNode> rest = new ArrayList<>();
        for (int i = 0; i < active.size(); i++) {
            if (active.get(i).kind().equals(Parts.SENSORS.name())) {
                i += inside(active, i).size();
            } else {
                rest.add(active.get(i));
            }
        }
        return rest;
    }

    private static List<ActiveNode> inside(List<ActiveNode> active, int index) {
        int end = index + 1;
        while (end < active.size()
                && active.get(end).depth() > active.get(index).depth()) {
            end++;
        }
        return active.subList(index + 1, end);
    }

    private static boolean isChoice(ActiveNode node) {
        return MachineParts.STATE.name().equals(node.kind())
                || MachineParts.FINAL.name().equals(node.kind())
                || ScoringParts.OPTION.name().equals(node.kind());
    }

    private static String onOneLine(String value) {
        String line = LONG_DECIMAL.matcher(value.replaceAll("\\R", " ")).replaceAll(Overlay::rounded);
        return line.length() > LONGEST_VALUE ? line.substring(0, LONGEST_VALUE) + "..." : line;
    }

    private static String rounded(MatchResult number) {
        return new BigDecimal(number.group())
                .setScale(3, RoundingMode.HALF_EVEN)
                .toPlainString();
    }
}
