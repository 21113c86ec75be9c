package dev.wits.editor.debug.plan;

import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.expression.Variable;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.Plan;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.PlanPreview;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Tab;
import javafx.scene.layout.HBox;

/** Shows a plan and what was rejected: the followed agent's in a game, and otherwise the one for a supposed state. */
public final class PlanPanel extends HBox {
    private final Workbench bench;
    private final Debugger debugger;

    private final AssumedState assumedState = new AssumedState(this::refresh);
    private final PlanRowList steps;
    private final PlanRowList rejected;
    private final LatestResultWorker previews = new LatestResultWorker();

    /** What the latest preview was asked for, or nothing if something else has been shown since. */
    private List<Object> asked = List.of();

    private PlanPanel(Workbench bench, Debugger debugger) {
        this.bench = bench;
        this.debugger = debugger;
        steps = new PlanRowList("plan-steps", bench::revealNode);
        rejected = new PlanRowList("plan-rejected", bench::revealNode);

        getChildren().addAll(assumedState, steps, rejected);
    }

    public static void install(Workbench bench, Debugger debugger) {
        bench.theme().addStyles(PlanPanel.class, "plan.css");
        Tab tab = bench.dock().addLazily("Plan", () -> watching(bench, debugger));
        // A project with no planner has no use for it.
        bench.session()
                .watch(() -> bench.dock()
                        .setOffered(
                                tab,
                                bench.outline().definitions().stream()
                                        .anyMatch(definition -> definition.has(Trait.PLANNER))));
    }

    private static PlanPanel watching(Workbench bench, Debugger debugger) {
        PlanPanel panel = new PlanPanel(bench, debugger);
        bench.dock().front().addListener((property, before, now) -> panel.refresh());
        bench.session().watch(panel::refresh);
        debugger.watch(panel::refresh);
        return panel;
    }

    private void refresh() {
        if (!bench.dock().isInFront("Plan")) {
            return;
        }
        Optional<Element> planner =
                bench.session().selectedDefinition().filter(definition -> definition.has(Trait.PLANNER));
        Widgets.setShown(assumedState, debugger.game().isEmpty() && planner.isPresent());
        if (debugger.game().isPresent()) {
            showGame(debugger.game().get(), planner);
        } else if (planner.isEmpty()) {
            showNothing("Open a planner to see what it would plan.");
        } else if (bench.session().isChecked()) {
            preview(planner.get());
        }
    }

    private void showNothing(String why) {
        asked = List.of();
        steps.show("Plan", Stream.empty(), why);
        rejected.show("Rejected", Stream.empty(), "");
    }

    private void showGame(GameState game, Optional<Element> inFront) {
        asked = List.of();
        NodeIndex index = game.snapshot().version().index();
        Optional<String> wanted = inFront.map(new NodeIds()::keyOf);
        NodeState state = game.mind().nodes().stream()
                .filter(node -> node.plan() != null)
                .max(Comparator.comparing((NodeState node) -> wanted.equals(Optional.of(node.node())))
                        .thenComparingLong(node -> node.lastTick(game.mind().tick())))
                .orElse(null);
        Plan plan = state == null ? null : state.plan();
        if (state == null || plan == null) {
            showNothing("The followed agent has not planned. Choose another under Following.");
            return;
        }
        Stream<PlanRow> lines = plan.lines().stream()
                .flatMap(line -> index.find(line.node()).stream()
                        .map(node -> PlanRow.of(node, line.node(), line.depth(), line.values(), line.stage())));
        String idle = state.cause() == null
                ? "It has nothing to do."
                : state.cause().text().replace("`", "") + ".";
        steps.show(index.label(state.node()), lines, idle);
        Stream<PlanRow> refusals = plan.rejected().stream()
                .flatMap(each -> index.find(each.node()).stream()
                        .map(node -> PlanRow.of(node, each.culprit(), 0, each.why(), Plan.Stage.WAITING)));
        rejected.show("Rejected at tick " + plan.tick(), refusals, "Nothing.");
    }

    private void preview(Element planner) {
        Project project = bench.session().diagnosis().project();
        String name = planner.value("Name");
        List<Element> tests = bench.outline()
                .definitions(Definitions.TEST)
                .filter(test -> test.value("Behavior").equals(name))
                .toList();
        assumedState.offer(
                tests.stream().map(test -> test.value("Name")).toList(),
                project.declarations().behavior(name).stream()
                        .flatMap(behavior -> behavior.shared().stream())
                        .map(Variable::name)
                        .toList());
        Optional<Element> scene = tests.stream()
                .filter(test -> test.value("Name").equals(assumedState.test()))
                .findFirst();
        Map<String, String> values = assumedState.values();
        List<Object> question = List.of(project, name, scene, values);
        if (!question.equals(asked)) {
            asked = question;
            previews.run(() -> PlanPreview.of(project, name, scene, values), preview -> {
                if (question.equals(asked)) {
                    show(planner, preview);
                }
            });
        }
    }

    private void show(Element planner, PlanPreview preview) {
        NodeIds keys = new NodeIds();
        String trouble = Stream.concat(
                        preview.troubles().stream(),
                        Stream.ofNullable(preview.rejected().get(planner)))
                .findFirst()
                .orElse("It would have nothing to do.");
        Stream<PlanRow> lines = preview.lines().stream()
                .map(line -> PlanRow.of(
                        line.element(), keys.keyOf(line.element()), line.depth(), line.values(), Plan.Stage.WAITING));
        steps.show("It would plan", lines, trouble);
        Stream<PlanRow> refusals = preview.rejected().entrySet().stream()
                .filter(each -> !each.getKey().equals(planner))
                .map(each ->
                        PlanRow.of(each.getKey(), keys.keyOf(each.getKey()), 0, each.getValue(), Plan.Stage.WAITING));
        rejected.show("It would reject", refusals, "Nothing.");
    }
}
