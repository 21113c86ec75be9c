package dev.wits.editor.stop;

import dev.wits.editor.canvas.GraphPage;
import dev.wits.editor.debug.Debugger;
import dev.wits.editor.debug.GameState;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** The commands that set breakpoints, force results and ask why, on every kind of graph. */
final class StopCommands {
    private final Workbench bench;
    private final Breakpoints breakpoints;
    private final Debugger debugger;

    private StopCommands(Workbench bench, Breakpoints breakpoints, Debugger debugger) {
        this.bench = bench;
        this.breakpoints = breakpoints;
        this.debugger = debugger;
    }

    static void install(
            Workbench bench, Breakpoints breakpoints, Debugger debugger, BreakpointEditing editing, WhyCard why) {
        StopCommands commands = new StopCommands(bench, breakpoints, debugger);
        commands.addForSelection(editing, why);
        commands.addForcing();
        bench.add(
                Slot.BREAKPOINTS,
                new Command("Break on a variable…", "", editing::hasVariables, editing::addOnVariable),
                new Command(
                        "Clear breakpoints",
                        "Shortcut+Shift+F9",
                        () -> !breakpoints.all().isEmpty(),
                        breakpoints::clear),
                new Command(
                        "Release all forced results",
                        "",
                        () -> !breakpoints.forced().isEmpty(),
                        () -> breakpoints.release(any -> true)));
    }

    private void addForSelection(BreakpointEditing editing, WhyCard why) {
        bench.add(
                Slot.DEBUG_SELECTION,
                onGraph("Toggle breakpoint", "F9", () -> all(Stoppable::canStop), this::toggle),
                onGraph(
                        "Edit breakpoint",
                        "Shift+F9",
                        () -> all(Stoppable::canStop) && picked().size() == 1,
                        () -> editing.edit(breakpoints.spotAt(picked().get(0)))),
                onGraph("Why?", "Shift+F1", why::hasSubject, why::callBack));
    }

    /** Of a mixed selection, all get one first. */
    private void toggle() {
        List<Spot> spots = picked().stream().map(breakpoints::spotAt).toList();
        List<Spot> without =
                spots.stream().filter(spot -> breakpoints.at(spot).isEmpty()).toList();
        (without.isEmpty() ? spots : without).forEach(breakpoints::toggle);
    }

    private void addForcing() {
        bench.add(
                Slot.FORCE,
                forFollowed("Force success", true),
                forFollowed("Force failure", false),
                forAll("Force success", true),
                forAll("Force failure", false),
                onGraph(
                        "Release forced result",
                        "",
                        () -> breakpoints.forced().stream().anyMatch(this::isPicked),
                        () -> breakpoints.release(this::isPicked)));
    }

    private boolean isPicked(Forcing forcing) {
        return picked().stream().anyMatch(forcing.anchor()::holds);
    }

    private Command forFollowed(String verb, boolean success) {
        return onGraph(
                        verb + " for the followed agent",
                        "",
                        () -> all(Stoppable::canBeForced) && followed().isPresent(),
                        () -> force(success, followed().orElseThrow()))
                .labelledBy(() -> verb + " for " + followed().orElse("the followed agent"));
    }

    private Command forAll(String verb, boolean success) {
        return onGraph(verb + " for all agents", "", () -> all(Stoppable::canBeForced), () -> force(success, ""));
    }

    private void force(boolean success, String agent) {
        picked().forEach(node -> breakpoints.force(node, success, agent));
    }

    private Optional<String> followed() {
        return debugger.game().flatMap(GameState::followed).map(AgentInfo::name);
    }

    private Command onGraph(String label, String shortcut, BooleanSupplier possible, Runnable action) {
        return new Command(label, shortcut, possible, action)
                .shownWhile(() -> bench.page(GraphPage.class).isPresent());
    }

    private List<Element> picked() {
        return bench.session().picked().stream()
                .map(Stoppable::subjectOf)
                .distinct()
                .toList();
    }

    private boolean all(Predicate<Element> applies) {
        List<Element> picked = picked();
        return !picked.isEmpty() && picked.stream().allMatch(applies);
    }
}
