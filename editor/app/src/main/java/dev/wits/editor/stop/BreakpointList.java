package dev.wits.editor.stop;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.Dot;
import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.session.Session;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.PlainWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Every breakpoint and forced result of the project. A click goes to it. */
final class BreakpointList extends VBox {
    private static final Icon FORCED = new Icon(MaterialDesignH.HAND_POINTING_RIGHT, Tone.ATTENTION);

    private final Session session;
    private final Breakpoints breakpoints;
    private final BreakpointEditing editing;
    private final ListView<Entry> list = new ListView<>();
    private final Button add = tool("add-variable-breakpoint", "Break on a variable…");
    private final Button clear = tool("remove-all-breakpoints", "Remove all");

    /**
     * One line of the list.
     *
     * @param forcing null for a breakpoint
     * @param problem why no game will heed it, or ""
     */
    record Entry(Spot spot, @Nullable Forcing forcing, Dot dot, String place, String detail, String problem) {}

    private BreakpointList(Session session, Breakpoints breakpoints, BreakpointEditing editing) {
        this.session = session;
        this.breakpoints = breakpoints;
        this.editing = editing;
        list.setId("breakpoints");
        list.setFixedCellSize(27);
        list.setPlaceholder(Widgets.placeholder(
                "No breakpoints. Select a node, a state, a transition, an option or a picker, and press F9."));
        list.setCellFactory(unused -> new Row());
        list.setOnKeyPressed(this::pressed);
        add.setOnAction(event -> editing.addOnVariable());
        clear.setOnAction(event -> {
            breakpoints.clear();
            breakpoints.release(any -> true);
        });
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Widgets.styled(new HBox(add, clear), "breakpoint-tools"), list);
    }

    static void install(Workbench bench, Breakpoints breakpoints, BreakpointEditing editing) {
        BreakpointList panel = new BreakpointList(bench.session(), breakpoints, editing);
        Tab tab = bench.dock().add("Breakpoints", panel);
        Runnable refresh = () -> {
            panel.refresh();
            int count = panel.list.getItems().size();
            tab.setText(count == 0 ? "Breakpoints" : "Breakpoints (" + count + ")");
        };
        breakpoints.watch(refresh);
        refresh.run();
    }

    private static Button tool(String id, String label) {
        Button button = Widgets.styled(new Button(label), "flat", "small");
        button.setId(id);
        return button;
    }

    @Override
    public void requestFocus() {
        list.requestFocus();
    }

    private void refresh() {
        List<Entry> entries = new ArrayList<>();
        breakpoints
                .all()
                .forEach((spot, terms) -> entries.add(new Entry(
                        spot, null, breakpoints.dotOf(spot), spot.place(), detailOf(spot, terms), problemOf(spot))));
        for (Forcing forcing : breakpoints.forced()) {
            Spot spot = new Spot.OnElement(forcing.anchor());
            entries.add(new Entry(spot, forcing, Dot.NONE, spot.place(), forcing.words(), problemOf(spot)));
        }
        if (!entries.equals(list.getItems())) {
            int selected = list.getSelectionModel().getSelectedIndex();
            list.getItems().setAll(entries);
            list.getSelectionModel().select(Math.min(selected, entries.size() - 1));
        }
        add.setDisable(!editing.hasVariables());
        clear.setDisable(entries.isEmpty());
    }

    private static String detailOf(Spot spot, Terms terms) {
        String moments = spot instanceof Spot.OnVariable
                ? "change"
                : terms.moments().stream()
                        .map(moment -> moment.name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", "));
        return Stream.concat(Stream.of("on " + moments), terms.phrases()).collect(Collectors.joining("  ·  "));
    }

    private String problemOf(Spot spot) {
        if (spot.homes(session.declarations()).isEmpty()) {
            return "It is no longer in the project.";
        }
        String flaw = breakpoints.flawOf(spot);
        return flaw.isEmpty() ? "" : PlainWords.sentence(flaw);
    }

    private void pressed(KeyEvent key) {
        Entry entry = list.getSelectionModel().getSelectedItem();
        switch (key.getCode()) {
            case ENTER -> Optional.ofNullable(entry).map(Entry::spot).ifPresent(editing::goTo);
            case DELETE, BACK_SPACE -> Optional.ofNullable(entry).ifPresent(this::remove);
            default -> {
                return;
            }
        }
        // Or else Delete would go on to delete the selected node.
        key.consume();
    }

    private void remove(Entry entry) {
        Forcing forcing = entry.forcing();
        if (forcing == null) {
            breakpoints.remove(entry.spot());
        } else {
            breakpoints.release(forcing::equals);
        }
    }

    private final class Row extends ListCell<Entry> {
        private final CheckBox enabled = new CheckBox();
        private final Label place = new Label();
        private final Label detail = Widgets.styled(new Label(), "muted");
        private final Label problem = Widgets.styled(new Label(), "problem");
        private final Button edit = Widgets.iconButton(
                MaterialDesignP.PENCIL_OUTLINE,
                "Edit",
                () -> editing.edit(getItem().spot()));
        private final Button reverse = Widgets.iconButton(
                MaterialDesignS.SWAP_HORIZONTAL,
                "Force the other result",
                () -> breakpoints.reverse(requireNonNull(getItem().forcing())));
        private final Button remove = Widgets.iconButton(MaterialDesignC.CLOSE, "Remove", () -> remove(getItem()));
        private final HBox line = Widgets.styled(new HBox(), "breakpoint-row");

        Row() {
            setPrefWidth(0);
            place.setMinWidth(USE_PREF_SIZE);
            edit.getStyleClass().add("edit-breakpoint");
            remove.getStyleClass().add("remove-breakpoint");
            enabled.setAccessibleText("Enabled");
            enabled.setOnAction(event -> {
                Spot spot = getItem().spot();
                breakpoints.at(spot).ifPresent(terms -> breakpoints.set(spot, terms.withEnabled(enabled.isSelected())));
            });
            Stream.of(enabled, edit, reverse, remove)
                    .forEach(control -> control.addEventHandler(MouseEvent.MOUSE_CLICKED, MouseEvent::consume));
            setOnMouseClicked(
                    event -> Optional.ofNullable(getItem()).map(Entry::spot).ifPresent(editing::goTo));
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(entry == null ? null : line);
            if (entry != null) {
                boolean forced = entry.forcing() != null;
                enabled.setVisible(!forced);
                enabled.setSelected(entry.dot() != Dot.OFF);
                place.setText(entry.place());
                detail.setText(entry.detail());
                problem.setText(entry.problem());
                Node icon = Widgets.icon(forced ? FORCED : Icon.ofBreakpoint(entry.dot()));
                line.getChildren()
                        .setAll(
                                enabled,
                                icon,
                                place,
                                detail,
                                problem,
                                Widgets.spacer(),
                                forced ? reverse : edit,
                                remove);
            }
        }
    }
}
