package dev.wits.editor.debug.game;

import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.PendingDeliveries;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The delayed events that the followed agent has sent, each with the time that it has left. */
final class PendingList {
    private final Label heading = Widgets.heading("Pending events");
    private final Label more = Widgets.paragraph("", "hint");
    private final List<Row> rows = new ArrayList<>();

    /** Returns the lines that show them at a time in seconds, which are none if nothing is pending. */
    List<Node> lines(PendingDeliveries pending, double time) {
        List<PendingDeliveries.Event> events = pending.events();
        if (events.isEmpty()) {
            return List.of();
        }
        List<Node> lines = new ArrayList<>(List.of(heading));
        for (int i = 0; i < events.size(); i++) {
            if (i == rows.size()) {
                rows.add(new Row());
            }
            rows.get(i).show(events.get(i), time);
            lines.add(rows.get(i));
        }
        if (pending.more() > 0) {
            more.setText("And " + pending.more() + " more.");
            lines.add(more);
        }
        return lines;
    }

    private static final class Row extends VBox {
        private final Label name = Widgets.stretched(Widgets.label("", "code"));
        private final Label left = Widgets.unshrinkable(Widgets.label("", "code", "live-value"));
        private final Label details = Widgets.paragraph("", "hint");

        Row() {
            getStyleClass().add("pending-event");
            getChildren().addAll(new HBox(name, left), details);
        }

        void show(PendingDeliveries.Event event, double time) {
            name.setText(event.name());
            left.setText("in " + event.timeLeft(time));
            details.setText(event.details());
        }
    }
}
