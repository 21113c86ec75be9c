package dev.wits.editor.debug.game;

import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.VariableState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The followed agent's variables, by scope, and then its pending events. Variables that have just changed stand out. */
public final class LiveVariables extends VBox {
    /** Those that come and go stand after those that stay, which then keep still under the pointer. */
    private static final List<String> SCOPES = List.of("Agent", "Team", "World", "Body", "Parameter", "Local");

    private final FlowPane body = Widgets.styled(new FlowPane(Orientation.VERTICAL), "live-variables");
    private final Label hint = Widgets.paragraph("", "hint");
    private final Map<String, Label> headings = new HashMap<>();
    private final Map<String, LiveVariable> rows = new LinkedHashMap<>();
    private final PendingList pending = new PendingList();
    private final Debugger debugger;
    private final StringProperty opened = new SimpleStringProperty("");
    private @Nullable AgentInfo shownFor;

    public LiveVariables(Workbench bench, Debugger debugger) {
        this.debugger = debugger;
        body.setId("live-variables");
        // The dock is wide and low, so the rows go on in further columns.
        ScrollPane scroller = new ScrollPane(body);
        scroller.setFitToHeight(true);
        scroller.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setVgrow(scroller, Priority.ALWAYS);
        getChildren().add(scroller);
        debugger.watch(() -> debugger.game().ifPresentOrElse(game -> show(game, bench), this::clear));
    }

    private void clear() {
        rows.clear();
        body.getChildren().clear();
    }

    private void show(GameState game, Workbench bench) {
        AgentInfo agent = game.followed().orElse(null);
        AgentState mind = game.mind();
        boolean another = !Objects.equals(agent, shownFor);
        shownFor = agent;
        // What is being typed stays, even if its variable has gone.
        rows.entrySet()
                .removeIf(row -> !row.getValue().isEditing()
                        && (another || mind.variable(row.getKey()).isEmpty()));
        for (VariableState variable : mind.variables()) {
            rows.computeIfAbsent(variable.name(), unused -> new LiveVariable(variable, bench, debugger, opened))
                    .show(variable, game);
        }
        List<Node> lines = new ArrayList<>();
        rows.values().stream()
                .sorted(Comparator.comparingInt(row -> SCOPES.indexOf(row.scope())))
                .collect(Collectors.groupingBy(LiveVariable::scope, LinkedHashMap::new, Collectors.toList()))
                .forEach((scope, inScope) -> {
                    lines.add(headings.computeIfAbsent(scope, Widgets::heading));
                    lines.addAll(inScope);
                });
        lines.addAll(pending.lines(mind.pending(), game.snapshot().time()));
        hint.setText(hintFor(agent, mind));
        Widgets.arrange(body, lines.isEmpty() ? List.of(hint) : lines);
    }

    private static String hintFor(@Nullable AgentInfo agent, AgentState mind) {
        if (agent == null) {
            return "The agent is not in the game now. Click another in the world.";
        }
        return mind.equals(AgentState.UNKNOWN)
                ? "This agent was not being watched at this tick."
                : "This agent has no variables. Click another in the world.";
    }
}
