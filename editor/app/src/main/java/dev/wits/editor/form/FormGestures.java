package dev.wits.editor.form;

import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.PaletteEntry;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;

/** Turns the mouse and the keys on a form into selections. Drops between rows are each list's own business. */
record FormGestures(FormPage page, ScrollPane scroller, EditorSession session) {
    private static final double EDGE = 36;
    private static final double EDGE_SCROLL = 14;

    static void listen(FormPage page, ScrollPane scroller, EditorSession session) {
        FormGestures gestures = new FormGestures(page, scroller, session);
        // On the click and not the press, since selecting may close a row and so move what is being pressed.
        scroller.addEventFilter(MouseEvent.MOUSE_CLICKED, gestures::click);
        scroller.addEventFilter(
                KeyEvent.KEY_PRESSED,
                KeyBindings.plain()
                        .onlyIf(key -> scroller.equals(key.getTarget()))
                        .on(KeyCode.UP, () -> gestures.step(-1))
                        .on(KeyCode.DOWN, () -> gestures.step(1))
                        .on(KeyCode.ENTER, () -> page.selectedRow().ifPresent(PartRow::startTyping))
                        .on(KeyCode.SPACE, page::offerParts));
        scroller.addEventHandler(KeyEvent.KEY_PRESSED, gestures::keyInBox);
        scroller.addEventFilter(KeyEvent.KEY_RELEASED, gestures::followTab);
        scroller.addEventFilter(MouseDragEvent.MOUSE_DRAG_OVER, gestures::scrollAtEdge);
        scroller.setOnMouseDragReleased(event -> {
            if (event.getGestureSource() instanceof Node source && source.getUserData() instanceof PaletteEntry entry) {
                page.add(entry);
            }
        });
    }

    private void click(MouseEvent event) {
        Object target = event.getTarget();
        if (Widgets.isInside(target, Button.class, Hyperlink.class, ScrollBar.class)) {
            return;
        }
        PartRow row = Widgets.around(target, PartRow.class).orElse(null);
        if (row == null) {
            if (event.isStillSincePress()) {
                session.select(page.subject());
            }
        } else if (PartRow.isInBox(target)) {
            session.select(row.address());
        } else if (event.isShiftDown() || event.isShortcutDown()) {
            session.select(event.isShiftDown() ? rangeTo(row) : toggled(row));
        } else if (event.isStillSincePress()) {
            session.select(row.address());
            if (event.getClickCount() == 2) {
                row.startTyping();
            }
        }
    }

    private List<Address> rangeTo(PartRow row) {
        List<PartRow> rows = page.rows();
        int from = rows.indexOf(page.selectedRow().orElse(row));
        int to = rows.indexOf(row);
        return rows.subList(Math.min(from, to), Math.max(from, to) + 1).stream()
                .map(PartRow::address)
                .toList();
    }

    private List<Address> toggled(PartRow row) {
        List<Address> picked = new ArrayList<>(Address.ofAll(page.selection()));
        if (!picked.remove(row.address())) {
            picked.add(row.address());
        }
        return picked.isEmpty() ? List.of(page.subject()) : picked;
    }

    private void keyInBox(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
            page.focus();
            page.selectedRow().ifPresent(PartRow::close);
            event.consume();
        }
    }

    private void step(int direction) {
        List<PartRow> rows = page.rows();
        int index = page.selectedRow().map(rows::indexOf).orElse(-1) + direction;
        if (index >= 0 && index < rows.size()) {
            session.select(rows.get(index).address());
            page.showSelection();
        }
    }

    private void followTab(KeyEvent event) {
        if (event.getCode() == KeyCode.TAB && event.getTarget() instanceof Node box && !box.equals(scroller)) {
            session.select(
                    Widgets.around(box, PartRow.class).map(PartRow::address).orElse(page.subject()));
        }
    }

    private void scrollAtEdge(MouseDragEvent event) {
        double hidden = scroller.getContent().getLayoutBounds().getHeight() - scroller.getHeight();
        int direction = event.getY() < EDGE ? -1 : event.getY() > scroller.getHeight() - EDGE ? 1 : 0;
        if (hidden > 0) {
            scroller.setVvalue(Math.max(0, Math.min(1, scroller.getVvalue() + direction * EDGE_SCROLL / hidden)));
        }
    }
}
