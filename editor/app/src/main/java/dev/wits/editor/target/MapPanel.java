package dev.wits.editor.target;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.scoring.ScoringWording;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.editor.scoring.InputRow;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.value.Point;
import dev.wits.testkit.preview.PreviewBody;
import dev.wits.testkit.preview.PreviewInput;
import dev.wits.testkit.preview.PreviewWorld;
import dev.wits.testkit.preview.TargetPreview;
import dev.wits.testkit.preview.TargetPreview.Candidate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The map beside a target, with its tools, its verdict and the traits of the selected figure. None of it is saved. */
public final class MapPanel extends VBox {
    static final String ADD_DUMMY = "Add dummy to map";
    static final String ADD_MARKER = "Add marker to map";
    static final String ADD_WALL = "Add wall to map";
    static final String REMOVE = "Remove from map";
    static final String RESET = "Reset map";

    private static final PreviewInput NAME = PreviewInput.text("Name", "", List.of());

    private final EditorSession session;
    private final Runnable rescore;
    private final MapView view;
    private final GroundChooser chooser;
    private final Button remove;
    private final Label verdict = Widgets.paragraph("", "outcome");
    private final Label hint =
            Widgets.paragraph("Drag the dummies, and click one to give it a side, tags or properties.", "hint");
    private final GridPane form = Widgets.styled(new GridPane(), "figure-form");
    private final Map<PreviewInput, InputRow> rows = new LinkedHashMap<>();
    private @Nullable PreviewPopulation previewPopulation;
    private MapLevel level = MapLevel.OPEN;
    private PreviewWorld ground = new PreviewWorld(List.of(), List.of());

    /** Until the designer changes the map, it is set up afresh to suit the target as that changes. */
    private boolean touched;

    MapPanel(Workbench bench, Runnable rescore, Runnable selectionChanged) {
        this.session = bench.session();
        this.rescore = rescore;
        view = new MapView(bench, this::change, selectionChanged);
        chooser = new GroundChooser(session, this::startOver, rescore);
        remove = tool(MaterialDesignD.DELETE_OUTLINE, REMOVE, view::removeSelected);
        HBox header = Widgets.header(
                Widgets.heading("Try it"),
                tool(MaterialDesignA.ACCOUNT_PLUS_OUTLINE, ADD_DUMMY, this::addDummy),
                tool(MaterialDesignM.MAP_MARKER_PLUS_OUTLINE, ADD_MARKER, this::addMarker),
                tool(MaterialDesignW.WALL, ADD_WALL, this::addWall),
                remove,
                tool(MaterialDesignR.RESTORE, RESET, this::reset));
        verdict.setId("map-verdict");
        for (int column = 0; column < 2; column++) {
            ColumnConstraints half = new ColumnConstraints();
            half.setPercentWidth(50);
            form.getColumnConstraints().add(half);
        }
        // The foot keeps its height, so that selecting a figure does not move it from under the pointer.
        ScrollPane foot = Widgets.scrolling(Widgets.column("map-foot", verdict, hint, form));
        foot.setMinHeight(144);
        foot.setMaxHeight(144);
        setVgrow(view, Priority.ALWAYS);
        setMinSize(0, 0);
        getStyleClass().add("map-panel");
        getChildren().addAll(header, chooser, view, foot);
    }

    private static Button tool(Ikon symbol, String label, Runnable action) {
        Button button = Widgets.iconButton(symbol, label, action);
        button.setId(label.toLowerCase(Locale.ROOT).replace(' ', '-'));
        return button;
    }

    public MapView view() {
        return view;
    }

    /** Returns the ground to try a target on. */
    PreviewWorld groundFor(PreviewPopulation latest) {
        previewPopulation = latest;
        Optional<ScenarioGround> scenario = chooser.refresh(latest.target);
        if (touched) {
            ground = ground.on(scenario.map(ScenarioGround::previewLevel).orElse(null));
        } else {
            ground = scenario.map(chosen -> chosen.ground(chooser.agent(), latest::looksFor))
                    .orElseGet(latest::ground);
        }
        level = scenario.map(ScenarioGround::level).orElse(MapLevel.OPEN);
        view.show(level);
        view.show(ground);
        return ground;
    }

    private void change(PreviewWorld latest) {
        touched = true;
        ground = latest;
        view.show(latest);
        rescore.run();
    }

    void reset() {
        startOver();
        view.requestFocus();
    }

    private void startOver() {
        touched = false;
        view.startOver();
        rescore.run();
    }

    void addDummy() {
        String name = IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> (char) ('A' + i % 26) + (i < 26 ? "" : String.valueOf(i / 26 + 1)))
                .filter(free -> !isTaken(free))
                .findFirst()
                .orElseThrow();
        add((suited, at) -> suited.dummy(name, at.x(), at.y()));
    }

    void addMarker() {
        add((suited, at) -> PreviewBody.of(PreviewBody.Kind.MARKER, suited.markerName(), at.x(), at.y()));
    }

    private void add(BiFunction<PreviewPopulation, Point, PreviewBody> make) {
        if (previewPopulation != null) {
            change(ground.withFigures(Stream.concat(
                            ground.figures().stream(),
                            Stream.of(
                                    level.beside(ground.figures().get(0), make.apply(previewPopulation, freePlace()))))
                    .toList()));
            view.select(MapHandle.figure(ground.figures().size() - 1));
        }
    }

    void addWall() {
        Point at = freePlace();
        double x = at.x() + ground.walls().size();
        PreviewWorld.Wall wall = new PreviewWorld.Wall(new Point(x, at.y() - 2.5, 0), new Point(x, at.y() + 2.5, 0));
        change(ground.withWalls(
                Stream.concat(ground.walls().stream(), Stream.of(wall)).toList()));
        view.select(new MapHandle(MapHandle.Kind.WALL, ground.walls().size() - 1, 0));
    }

    /** Finds the place near the middle, or in a level near the agent, that is furthest from any figure. */
    private Point freePlace() {
        PreviewBody agent = ground.figures().get(0);
        Point middle = ground.level() == null ? new Point(0, 0, 0) : new Point(agent.x(), agent.y(), 0);
        return IntStream.range(0, 81)
                .mapToObj(i -> new Point(middle.x() + 2 * (i % 9) - 8, middle.y() + 2 * Math.floorDiv(i, 9) - 8, 0))
                .filter(place -> level.isOpen(place.x(), place.y(), agent.elevation()) || place.equals(middle))
                .max(Comparator.comparingDouble(place -> ground.figures().stream()
                        .mapToDouble(figure -> Math.hypot(figure.x() - place.x(), figure.y() - place.y()))
                        .min()
                        .orElse(0)))
                .orElseThrow();
    }

    private boolean isTaken(String name) {
        return ground.figures().stream().anyMatch(figure -> figure.name().equals(name));
    }

    static String nameOf(Candidate candidate) {
        return candidate.figure() == null
                ? "the point " + spell(candidate.x(), candidate.y())
                : candidate.figure().name();
    }

    private static String spell(double x, double y) {
        return "(" + ShownScores.spellInput(x) + ", " + ShownScores.spellInput(y) + ")";
    }

    void show(TargetPreview preview, String obstacle) {
        view.show(preview);
        remove.setDisable(!view.canRemove());
        String selected = view.selectedCandidate()
                .filter(candidate -> candidate.ruledOutBy() != null)
                .map(candidate ->
                        " “" + ScoringWording.title(requireNonNull(candidate.ruledOutBy()), session.declarations())
                                + "” rules out " + nameOf(candidate) + ".")
                .orElse("");
        String why = chooser.obstacle().isEmpty() ? obstacle : chooser.obstacle();
        verdict.setText(why.isEmpty() ? verdictOf(preview) + selected : why);
        showForm(preview.report().inputs());
    }

    private String verdictOf(TargetPreview preview) {
        return preview.winner()
                .map(winner -> (winner.chance() < 1 ? "Most likely picks " : "Picks ") + fullNameOf(winner)
                        + ", which scores " + ShownScores.spell(winner.score()) + ".")
                .or(() -> preview.result()
                        .map(place -> "Gives "
                                + preview.given()
                                        .map(figure -> nameOf(figure) + ", at ")
                                        .orElse("") + spell(place.x(), place.y()) + "."))
                .orElse(
                        preview.candidates().isEmpty()
                                ? "Finds nothing on this map."
                                : "Picks nothing: every candidate is ruled out or scores zero.");
    }

    /** A point goes by the name of whatever stands on it. */
    private String fullNameOf(Candidate candidate) {
        return ground.figures().stream()
                .filter(figure -> candidate.figure() == null && figure.isAt(candidate.x(), candidate.y()))
                .findFirst()
                .map(figure -> nameOf(figure) + " at " + spell(figure.x(), figure.y()))
                .orElse(nameOf(candidate));
    }

    private static String nameOf(PreviewBody figure) {
        return switch (figure.kind()) {
            case AGENT -> "the agent";
            case DUMMY -> figure.name();
            case MARKER -> "the marker " + figure.name();
        };
    }

    private void showForm(List<PreviewInput> inputs) {
        OptionalInt index = view.selectedFigure();
        Widgets.setShown(hint, index.isEmpty());
        Widgets.setShown(form, index.isPresent());
        if (index.isEmpty()) {
            return;
        }
        PreviewBody figure = ground.figures().get(index.getAsInt());
        List<PreviewInput> traits =
                new ArrayList<>(figure.kind() == PreviewBody.Kind.AGENT ? List.of() : List.of(NAME));
        if (figure.kind() != PreviewBody.Kind.MARKER) {
            traits.addAll(List.of(
                    PreviewBody.SIDE,
                    PreviewBody.TAGS,
                    PreviewBody.ROLE,
                    PreviewBody.RANK,
                    PreviewBody.HIDDEN,
                    PreviewBody.ELEVATION));
            inputs.stream().filter(PreviewInput::ofFigure).forEach(traits::add);
        }
        if (!traits.equals(List.copyOf(rows.keySet()))) {
            rows.clear();
            form.getChildren().clear();
            for (PreviewInput trait : traits) {
                InputRow row = new InputRow(trait, value -> set(trait, value));
                form.add(row, rows.size() % 2, rows.size() / 2);
                rows.put(trait, row);
            }
        }
        rows.forEach((trait, row) -> row.show(trait.equals(NAME) ? figure.name() : trait.valueIn(figure.traits())));
    }

    private void set(PreviewInput trait, Object value) {
        view.selectedFigure().ifPresent(index -> {
            List<PreviewBody> figures = new ArrayList<>(ground.figures());
            PreviewBody figure = figures.get(index);
            if (!trait.equals(NAME)) {
                figures.set(index, figure.with(trait, value));
            } else if (figure.kind() == PreviewBody.Kind.MARKER || !(value.equals("") || isTaken((String) value))) {
                figures.set(index, figure.named((String) value));
            }
            change(ground.withFigures(figures));
        });
    }
}
