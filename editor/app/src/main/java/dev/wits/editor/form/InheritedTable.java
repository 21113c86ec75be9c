package dev.wits.editor.form;

import dev.wits.diagram.form.InheritedValue;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** What a definition gets from the one it extends. It is changed where it comes from, and a click leads there. */
final class InheritedTable extends Band {
    private final Workbench bench;
    private List<InheritedValue> shown = List.of();

    InheritedTable(Workbench bench) {
        getStyleClass().add("inherited");
        this.bench = bench;
    }

    @Override
    public void show(Element definition) {
        List<InheritedValue> latest = InheritedValue.allOf(definition, bench.declarations());
        if (!latest.equals(shown)) {
            shown = latest;
            getChildren().setAll(latest.stream().map(this::row).toList());
        }
        Widgets.setShown(this, !latest.isEmpty());
    }

    private Node row(InheritedValue inherited) {
        Hyperlink source = Widgets.link("", inherited.from(), () -> bench.revealLatest(inherited.source()));
        HBox origin = Widgets.row("origin", Widgets.label("from", "muted"), source);
        if (inherited.overridden()) {
            origin.getChildren().add(Widgets.label("· overridden", "muted"));
        }
        HBox row = new HBox(
                FormWidgets.column(new Label(inherited.name()), 12),
                FormWidgets.column(Widgets.label(inherited.kind(), "muted"), 14),
                FormWidgets.column(Widgets.label(inherited.value(), "code", "value"), 20),
                FormWidgets.column(origin, 16));
        Widgets.setState(row, "overridden", inherited.overridden());
        return Widgets.styled(row, "inherited-row");
    }
}
