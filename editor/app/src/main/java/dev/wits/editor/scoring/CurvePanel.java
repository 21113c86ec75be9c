package dev.wits.editor.scoring;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.scoring.CurveCard;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.editor.code.PlainBox;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.program.value.CurveShape;
import dev.wits.program.value.Numbers;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.ConsiderationReading;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.scoring.CurveEdits;
import dev.wits.workspace.scoring.CurvePreset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polyline;
import org.jspecify.annotations.Nullable;

/** The selected consideration's curve: its named shapes and its handles. Its numbers show only when asked for. */
final class CurvePanel extends VBox {
    static final double LABEL_WIDTH = 42;

    private final EditorSession session;
    private final AxisFields axis;
    private final Label heading = Widgets.unshrinkable(Widgets.heading("Curve"));
    final CurveEditor editor;
    private final MenuButton presets = Widgets.stretched(new MenuButton());
    private final GridPane numbers = Widgets.styled(new GridPane(), "curve-numbers");
    private final Map<String, PlainBox> boxes = new HashMap<>();
    private final Label hint = Widgets.paragraph("", "hint");
    private final Label problems = Widgets.paragraph("", "problem");
    private @Nullable Element consideration;
    private @Nullable CurveShape shape;
    private final Hyperlink exact = Widgets.link("curve-exact", "Exact numbers", this::toggleNumbers);
    private final Hyperlink own = Widgets.link("curve-own", "Put a curve of its own on that score", this::addOwnCurve);
    private boolean numbersWanted;

    /** The other selected considerations, which get the same curve. */
    private List<Element> others = List.of();

    /** It hands on the curve that is being dragged, so that it can be previewed before it is written. */
    CurvePanel(Workbench bench, Consumer<Map<Element, FixedCurve>> trying) {
        session = bench.session();
        axis = new AxisFields(bench);
        editor = new CurveEditor(
                bench.theme(),
                tried -> trying.accept(
                        consideration == null || tried.isEmpty() ? Map.of() : Map.of(consideration, tried.get())),
                this::change);
        presets.setId("curve-presets");
        for (CurvePreset preset : CurvePreset.ALL) {
            MenuItem item = new MenuItem(preset.name(), thumbnail(preset.curve()));
            item.setOnAction(event -> change(FixedCurve.in(requireNonNull(consideration)), preset.curve()));
            presets.getItems().add(item);
        }
        FixedCurve.NUMBERS.forEach(name -> boxes.put(name, box(name)));
        HBox top = Widgets.row("what-if-line", heading, presets);
        getStyleClass().add("scoring-section");
        getChildren().addAll(top, editor, axis, exact, numbers, hint, own, problems);
    }

    private static Polyline thumbnail(FixedCurve curve) {
        double[] points = IntStream.rangeClosed(0, 28)
                .boxed()
                .flatMapToDouble(x -> DoubleStream.of(x, -14 * curve.apply(x / 28.0)))
                .toArray();
        return Widgets.styled(new Polyline(points), "curve-thumbnail");
    }

    boolean hasField(Element element, String field) {
        return isVisible() && axis.has(element, field);
    }

    boolean hasPoints() {
        return isVisible() && shape == CurveShape.POINTS;
    }

    private PlainBox box(String name) {
        PlainBox number = new PlainBox();
        TextField box = Widgets.styled(number.node(), "code");
        box.setId("curve-" + name);
        box.setPrefColumnCount(3);
        box.setPromptText(Numbers.text(FixedCurve.IDENTITY.number(name)));
        GridPane.setHgrow(box, Priority.ALWAYS);
        number.setOnTyped(text -> {
            if (consideration != null) {
                session.type(box, CurveEdits.setNumber(Address.of(consideration), name, text));
            }
        });
        box.focusedProperty().addListener(unused -> session.workspace().endTyping());
        return number;
    }

    /** A range of 0 to 1 changes no score, but makes a reference more than a bare one. */
    private void addOwnCurve() {
        session.selected()
                .ifPresent(reference -> session.applyKeepingSelection(
                        ValueEdits.set(Address.of(reference), "Max", "1").labelled("Add curve")));
    }

    private void toggleNumbers() {
        numbersWanted = !numbers.isVisible();
        Widgets.setShown(numbers, numbersWanted);
    }

    private void change(FixedCurve from, FixedCurve to) {
        Element shown = consideration;
        if (shown == null) {
            return;
        }
        // The last goes first, so that the others' addresses hold.
        List<Edit> edits = Stream.concat(Stream.of(shown), others.stream())
                .sorted(Comparator.comparingInt(Element::start).reversed())
                .flatMap(each -> Stream.of(each.equals(shown) ? from : FixedCurve.in(each))
                        .filter(before -> !before.equals(to))
                        .map(before -> CurveEdits.change(Address.of(each), before, to)))
                .toList();
        session.together("Change curve", Address.of(shown), () -> {
            edits.forEach(session.workspace()::apply);
            return Address.of(shown);
        });
    }

    private static String inputAt(Element consideration, double share) {
        double min = consideration.value("Min").isEmpty() ? 0 : consideration.number("Min", Double.NaN);
        double max = consideration.value("Max").isEmpty() ? 1 : consideration.number("Max", Double.NaN);
        return Double.isNaN(min + max)
                ? Math.round(100 * share) + "%"
                : ShownScores.spellInput(min + share * (max - min));
    }

    /** Shows a consideration's curve or, for a bare reference, that of the one it names, as its card does. */
    void show(Element selected, @Nullable ConsiderationReading reading) {
        Element shown = session.outline()
                .named(CurveCard.isBareReference(selected) ? selected.value("ConsiderationName") : "")
                .filter(named -> named.has(Trait.CONSIDERATION))
                .findFirst()
                .orElse(selected);
        consideration = shown;
        boolean fixed = FixedCurve.isFixedIn(shown);
        FixedCurve curve = fixed || reading == null ? FixedCurve.in(shown) : reading.curve();
        others = session.picked().stream()
                .filter(other -> other.has(Trait.CONSIDERATION) && !other.equals(selected))
                .toList();
        editor.show(curve, reading, share -> inputAt(shown, share));
        axis.show(Stream.concat(others.stream(), Stream.of(shown)).toList());
        presets.setText(CurvePreset.nameOf(curve));
        if (curve.shape() != shape) {
            shape = curve.shape();
            arrangeNumbers(curve.shape());
        }
        Optional<Element> written = shown.child(ScoringParts.CURVE);
        boxes.forEach((name, box) ->
                showText(box, written.map(found -> found.value(name)).orElse("")));
        String shared = "This is the curve of " + NodeIds.label(shown) + ", and changes wherever that is used.";
        String points = curve.shape() == CurveShape.POINTS ? "Double-click to add or remove a point." : "";
        String typed = fixed ? "" : "Dragging puts a number in place of what is typed here.";
        Widgets.say(hint, Widgets.join("\n", Stream.of(shown.equals(selected) ? "" : shared, points, typed)));
        List<Diagnosis.Entry> faults =
                written.map(Address::of).map(session.diagnosis()::at).orElse(List.of());
        boolean hasNumbers = curve.shape() != CurveShape.POINTS && others.isEmpty();
        // What the handles cannot show must be in sight, and must stay while it is being mended.
        numbersWanted |= numbers.isFocusWithin();
        Widgets.setShown(numbers, hasNumbers && (numbersWanted || !fixed || !faults.isEmpty()));
        Widgets.setShown(exact, hasNumbers);
        Widgets.setShown(own, !shown.equals(selected) && others.isEmpty());
        Widgets.say(problems, Widgets.join("\n", faults.stream().map(Diagnosis.Entry::message)));
    }

    private static void showText(PlainBox box, String text) {
        if (!box.text().strip().equals(text)) {
            box.show(text);
        }
    }

    private void arrangeNumbers(CurveShape latest) {
        // What each shape calls M, K, B and C, where it uses them.
        List<String> words = switch (latest) {
            case LINEAR, POLYNOMIAL -> List.of("Slope", "Bend", "Up", "Right");
            case LOGISTIC -> List.of("Height", "Steep", "Up", "Right");
            case NORMAL -> List.of("Height", "Narrow", "Up", "Right");
            case LOGIT -> List.of("Slope", "", "Up", "Right");
            case SINE -> List.of("Height", "", "Up", "Right");
            case STEP -> List.of("", "", "", "At");
            case POINTS -> List.of();
        };
        numbers.getChildren().clear();
        for (int i = 0; i < words.size(); i++) {
            if (!words.get(i).isEmpty()) {
                TextField box =
                        requireNonNull(boxes.get(FixedCurve.NUMBERS.get(i))).node();
                Label label = Widgets.unshrinkable(Widgets.label(words.get(i), "hint"));
                label.setPrefWidth(LABEL_WIDTH);
                label.setLabelFor(box);
                numbers.addRow(numbers.getChildren().size() / 4, label, box);
            }
        }
    }
}
