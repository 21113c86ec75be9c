package dev.wits.editor.building;

import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.scenario.Staging;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Offers to put a behaviour that nobody runs into the scenario: as a note in the inspector, and as a question at Play. */
public final class ScenarioOffer extends VBox {
    /** The behaviours that Play has been told to go without, for as long as their project is open. */
    private static final Map<Workspace, Set<String>> DECLINED = new WeakHashMap<>();

    private final Workbench bench;
    private final Label note = Widgets.paragraph("", "hint");
    private final Button put;

    public ScenarioOffer(Workbench bench) {
        this.bench = bench;
        put = Widgets.button(
                "put-into-scenario", "", () -> missing(bench).ifPresent(runner -> cast(bench, runner)), "fix");
        getStyleClass().add("scenario-offer");
        getChildren().addAll(note, put);
    }

    /** Words the offer for the selected behaviour, and returns whether there is one to make. */
    public boolean refresh() {
        Optional<Element> runner = missing(bench);
        runner.ifPresent(found -> {
            note.setText("Nobody runs this yet, so Play would not show it.");
            put.setText("Put " + found.value("Name") + " into " + stageName(bench));
        });
        return runner.isPresent();
    }

    /** Asks about the behaviour in front, if nobody runs it. Returns false if Play is not to go on. */
    public static boolean beforePlay(Workbench bench) {
        Set<String> declined = DECLINED.computeIfAbsent(bench.workspace(), unused -> new HashSet<>());
        Element runner = missing(bench)
                .filter(found -> !declined.contains(found.value("Name"))
                        && !bench.session().diagnosis().hasErrors())
                .orElse(null);
        if (runner == null) {
            return true;
        }
        String name = runner.value("Name");
        ButtonType agree = new ButtonType("Put it in and play", ButtonBar.ButtonData.OK_DONE);
        ButtonType without = new ButtonType("Play without it", ButtonBar.ButtonData.OTHER);
        ButtonType answer = bench.dialogs()
                .ask(
                        "Put " + name + " into " + stageName(bench) + "?",
                        "Nobody runs " + name + " yet, so the game would not show it.",
                        agree,
                        without,
                        ButtonType.CANCEL);
        if (answer.equals(without)) {
            declined.add(name);
            return true;
        }
        return answer.equals(agree)
                && bench.session()
                        .follow(runner)
                        .filter(latest -> cast(bench, latest))
                        .isPresent();
    }

    private static Optional<Element> missing(Workbench bench) {
        return bench.session().selectedDefinition().flatMap(new Staging(bench.workspace())::missingRunnerOf);
    }

    private static String stageName(Workbench bench) {
        return new Staging(bench.workspace())
                .scenario()
                .map(found -> found.value("Name"))
                .orElse("a new scenario");
    }

    private static boolean cast(Workbench bench, Element runner) {
        Optional<Element> entity = bench.session()
                .together(
                        "Put into the scenario", Address.of(runner), () -> new Staging(bench.workspace()).cast(runner))
                .flatMap(bench.workspace()::find);
        entity.ifPresent(made -> bench.say(made.value("Name") + " now stands in " + stageName(bench) + ", on the side "
                + made.value("Side") + "."));
        return entity.isPresent();
    }
}
