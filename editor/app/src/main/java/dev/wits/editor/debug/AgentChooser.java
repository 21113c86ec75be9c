package dev.wits.editor.debug;

import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.AgentInfo;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.LongConsumer;
import javafx.application.Platform;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The box that says who is followed. While its list is open, typing narrows that to the names that match. */
final class AgentChooser extends ComboBox<AgentInfo> {
    private static final double ROW_HEIGHT = 27;

    private final Debugger debugger;
    private List<AgentInfo> listed = List.of();
    private String typed = "";
    private boolean updating;

    AgentChooser(Debugger debugger, LongConsumer follow) {
        this.debugger = debugger;
        setId("following");
        setFocusTraversable(false);
        setTooltip(Widgets.tooltip("The agent that is shown. Open the list and type to find one by name."));
        setPlaceholder(Widgets.placeholder("No such agent"));
        // Otherwise the skin makes a cell for every agent of a crowd, only to measure it.
        getProperties().put("comboBoxRowsToMeasureWidth", 20);
        setCellFactory(list -> {
            list.setFixedCellSize(ROW_HEIGHT);
            return new Cell();
        });
        setButtonCell(new Cell());
        valueProperty().addListener((property, before, agent) -> {
            if (!updating && agent != null) {
                follow.accept(agent.id());
            }
        });
        // A box that Tab passes over does not take the keyboard by itself.
        setOnShowing(event -> requestFocus());
        addEventFilter(KeyEvent.KEY_TYPED, this::type);
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        skinProperty().subscribe(skin -> {
            if (skin instanceof ComboBoxListViewSkin<?> withList) {
                withList.getPopupContent().addEventFilter(KeyEvent.KEY_PRESSED, this::takeFirstOnEnter);
            }
        });
        // Later, because the list is still dealing with the click that closed it.
        setOnHidden(event -> Platform.runLater(() -> {
            if (!typed.isEmpty()) {
                narrow("");
            }
            refresh();
        }));
        debugger.watch(this::refresh);
    }

    private void type(KeyEvent key) {
        if (isShowing() && key.getCharacter().matches("\\P{Cntrl}+")) {
            narrow(typed + key.getCharacter());
        }
    }

    private void press(KeyEvent key) {
        if (key.getCode() == KeyCode.BACK_SPACE && !typed.isEmpty()) {
            narrow(typed.substring(0, typed.length() - 1));
            key.consume();
        }
    }

    /** The open list keeps Enter to itself, and has no row to take until it has been drawn again. */
    private void takeFirstOnEnter(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER && getValue() == null && !getItems().isEmpty()) {
            setValue(getItems().get(0));
            hide();
            key.consume();
        }
    }

    private void narrow(String text) {
        typed = text;
        String wanted = text.toLowerCase(Locale.ROOT);
        updating = true;
        setValue(null);
        getItems()
                .setAll(listed.stream()
                        .filter(agent -> agent.name().toLowerCase(Locale.ROOT).contains(wanted))
                        .toList());
        setPromptText(text);
        updating = false;
    }

    /** An open list is left as it is, so that no name moves from under the pointer. */
    private void refresh() {
        List<AgentInfo> agents = debugger.game().map(GameState::agents).orElse(List.of());
        setDisable(agents.isEmpty());
        if (isShowing() || !typed.isEmpty()) {
            return;
        }
        updating = true;
        if (!agents.equals(listed)) {
            getItems().setAll(agents);
        }
        listed = agents;
        AgentInfo subject = debugger.game().flatMap(GameState::followed).orElse(null);
        if (!Objects.equals(subject, getValue())) {
            setValue(subject);
        }
        updating = false;
    }

    private static final class Cell extends ListCell<AgentInfo> {
        @Override
        protected void updateItem(@Nullable AgentInfo agent, boolean empty) {
            super.updateItem(agent, empty);
            setText(agent == null ? null : agent.name());
        }
    }
}
