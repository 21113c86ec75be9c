package dev.wits.editor.debug.breakpoints;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.paint.BreakpointStyle;
import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.ItemList;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.ProblemWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Every breakpoint and forced result of the project. A click goes to it. */
final class BreakpointList extends VBox {
    private static final Icon FORCED = new Icon(MaterialDesignH.HAND_POINTING_RIGHT, Tone.ATTENTION);

    private final EditorSession session;
    private final ProjectBreakpoints breakpoints;
    private final BreakpointEditing editing;
    private final ItemList<Entry> list = new ItemList<>("breakpoints", Row::new, this::open);
    private final Button add;
    private final Button clear;

    /**
     * One line of the list.
     *
     * @param forcing null for a breakpoint
     * @param problem why no game will heed it, or ""
     */
    record Entry(
            BreakpointTarget spot,
            @Nullable ForcedResult forcing,
            BreakpointStyle dot,
            String place,
            String detail,
            String problem) {}

    private BreakpointList(EditorSession session, ProjectBreakpoints breakpoints, BreakpointEditing editing) {
        this.session = session;
        this.breakpoints = breakpoints;
        this.editing = editing;

        // The key is used up, or else Delete would go on to delete the selected node.
        list.addEventHandler(
                KeyEvent.KEY_PRESSED,
                new KeyBindings()
                        .on(
                                Set.of(KeyCode.DELETE, KeyCode.BACK_SPACE),
                                () -> list.selected().ifPresent(this::remove)));
        add = Widgets.button(
                "add-variable-breakpoint", "Break on a variable…", editing::addOnVariable, "flat", "small");
        clear = Widgets.button("remove-all-breakpoints", "Remove all", this::removeAll, "flat", "small");

        getChildren().addAll(Widgets.row("breakpoint-tools", add, clear), list);
    }

    static void install(Workbench bench, ProjectBreakpoints breakpoints, BreakpointEditing editing) {
        BreakpointList panel = new BreakpointList(bench.session(), breakpoints, editing);
        Tab tab = bench.dock().add("Breakpoints", panel);
        Runnable refresh = () -> {
            panel.refresh();
            int count = panel.list.getItems().size();
            bench.dock().setEmpty(tab, count == 0);
            tab.setText(count == 0 ? "Breakpoints" : "Breakpoints (" + count + ")");
        };
        breakpoints.watch(refresh);
        refresh.run();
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
        for (ForcedResult forcing : breakpoints.forced()) {
            BreakpointTarget spot = new BreakpointTarget.OnElement(forcing.anchor());
            entries.add(new Entry(spot, forcing, BreakpointStyle.NONE, spot.place(), forcing.words(), problemOf(spot)));
        }

        int selected = list.getSelectionModel().getSelectedIndex();
        list.show(
                entries, "No breakpoints. Select a node, a state, a transition, an option or a picker, and press F9.");
        list.getSelectionModel().select(Math.min(selected, entries.size() - 1));

        add.setDisable(!editing.hasVariables());
        clear.setDisable(entries.isEmpty());
    }

    private static String detailOf(BreakpointTarget spot, BreakpointOptions terms) {
        String moments = spot instanceof BreakpointTarget.OnVariable
                ? "change"
                : terms.moments().stream()
                        .map(moment -> moment.name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", "));
        return Stream.concat(Stream.of("on " + moments), terms.phrases()).collect(Collectors.joining("  ·  "));
    }

    private String problemOf(BreakpointTarget spot) {
        if (spot.homes(session.declarations()).isEmpty()) {
            return "It is no longer in the project.";
        }
        String flaw = breakpoints.flawOf(spot);
        return flaw.isEmpty() ? "" : ProblemWording.sentence(flaw);
    }

    private void open(Entry entry) {
        editing.goTo(entry.spot());
    }

    private void removeAll() {
        breakpoints.clear();
        breakpoints.release(any -> true);
    }

    private void remove(Entry entry) {
        ForcedResult forcing = entry.forcing();
        if (forcing == null) {
            breakpoints.remove(entry.spot());
        } else {
            breakpoints.release(forcing::equals);
        }
    }

    private final class Row extends RowCell<Entry> {
        private final CheckBox enabled = new CheckBox();
        private final Label place = Widgets.unshrinkable(new Label());
        private final Label detail = Widgets.label("", "muted");
        private final Label problem = Widgets.label("", "problem");
        private final Button edit = Widgets.iconButton(
                MaterialDesignP.PENCIL_OUTLINE,
                "Edit",
                () -> editing.edit(getItem().spot()));
        private final Button reverse = Widgets.iconButton(
                MaterialDesignS.SWAP_HORIZONTAL,
                "Force the other result",
                () -> breakpoints.reverse(requireNonNull(getItem().forcing())));
        private final Button remove = Widgets.iconButton(MaterialDesignC.CLOSE, "Remove", () -> remove(getItem()));
        private final HBox line = Widgets.row("breakpoint-row");

        Row() {
            edit.getStyleClass().add("edit-breakpoint");
            remove.getStyleClass().add("remove-breakpoint");
            enabled.setAccessibleText("Enabled");
            enabled.setOnAction(event -> {
                BreakpointTarget spot = getItem().spot();
                breakpoints.at(spot).ifPresent(terms -> breakpoints.set(spot, terms.withEnabled(enabled.isSelected())));
            });
            Stream.of(enabled, edit, reverse, remove)
                    .forEach(control -> control.addEventHandler(MouseEvent.MOUSE_CLICKED, MouseEvent::consume));
        }

        @Override
        protected Node show(Entry entry) {
            boolean forced = entry.forcing() != null;
            enabled.setVisible(!forced);
            enabled.setSelected(entry.dot() != BreakpointStyle.OFF);
            place.setText(entry.place());
            detail.setText(entry.detail());
            problem.setText(entry.problem());
            Node icon = Widgets.icon(forced ? FORCED : Icon.ofBreakpoint(entry.dot()));
            line.getChildren()
                    .setAll(enabled, icon, place, detail, problem, Widgets.spacer(), forced ? reverse : edit, remove);
            return line;
        }
    }
}
