package dev.wits.editor.debug.breakpoints;

import dev.wits.editor.canvas.GraphCommands;
import dev.wits.editor.canvas.GraphPage;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.PageCommands;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Workbench;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The commands that set breakpoints, force results and ask why, on every kind of graph. */
record StopCommands(Workbench bench, ProjectBreakpoints breakpoints, Debugger debugger) {

    static void install(Workbench bench, ProjectBreakpoints breakpoints, Debugger debugger, BreakpointEditing editing) {
        StopCommands commands = new StopCommands(bench, breakpoints, debugger);
        commands.addForSelection(editing);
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

    private void addForSelection(BreakpointEditing editing) {
        PageCommands<GraphPage<?>> graphs = GraphCommands.in(bench, Slot.DEBUG_SELECTION);
        graphs.add("Toggle breakpoint", "F9", page -> all(StopLocations::canStop), page -> toggle());
        graphs.addOn("Edit breakpoint", "Shift+F9", page -> onlySpot(), (page, spot) -> editing.edit(spot));
        graphs.add(
                "Why?",
                "Shift+F1",
                page -> debugger.followed().isPresent(),
                page -> bench.layouts().show(SidePanel.WHY));
    }

    private Optional<BreakpointTarget> onlySpot() {
        return picked().stream()
                .filter(one -> picked().size() == 1 && StopLocations.canStop(one))
                .findFirst()
                .map(breakpoints::spotAt);
    }

    /** Of a mixed selection, all get one first. */
    private void toggle() {
        List<BreakpointTarget> spots =
                picked().stream().map(breakpoints::spotAt).toList();
        List<BreakpointTarget> without =
                spots.stream().filter(spot -> breakpoints.at(spot).isEmpty()).toList();
        (without.isEmpty() ? spots : without).forEach(breakpoints::toggle);
    }

    private void addForcing() {
        PageCommands<GraphPage<?>> graphs = GraphCommands.in(bench, Slot.FORCE);
        addForFollowed(graphs, "Force success", true);
        addForFollowed(graphs, "Force failure", false);
        graphs.add(
                "Force success for all agents", "", page -> all(StopLocations::canBeForced), page -> force(true, ""));
        graphs.add(
                "Force failure for all agents", "", page -> all(StopLocations::canBeForced), page -> force(false, ""));
        graphs.add(
                "Release forced result",
                "",
                page -> breakpoints.forced().stream().anyMatch(this::isPicked),
                page -> breakpoints.release(this::isPicked));
    }

    private boolean isPicked(ForcedResult forcing) {
        return picked().stream().anyMatch(forcing.anchor()::holds);
    }

    private void addForFollowed(PageCommands<GraphPage<?>> graphs, String verb, boolean success) {
        graphs.addOn(
                        verb + " for the followed agent",
                        "",
                        page -> followed().filter(agent -> all(StopLocations::canBeForced)),
                        (page, agent) -> force(success, agent))
                .labelledBy(() -> verb + " for " + followed().orElse("the followed agent"));
    }

    private void force(boolean success, String agent) {
        picked().forEach(node -> breakpoints.force(node, success, agent));
    }

    private Optional<String> followed() {
        return debugger.followed().map(AgentInfo::name);
    }

    private List<Element> picked() {
        return bench.session().picked().stream()
                .map(StopLocations::subjectOf)
                .distinct()
                .toList();
    }

    private boolean all(Predicate<Element> applies) {
        List<Element> picked = picked();
        return !picked.isEmpty() && picked.stream().allMatch(applies);
    }
}
