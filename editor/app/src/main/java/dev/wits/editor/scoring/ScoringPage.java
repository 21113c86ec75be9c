package dev.wits.editor.scoring;

import dev.wits.diagram.scoring.ScoringDiagram;
import dev.wits.diagram.scoring.ScoringWording;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.PageCommands;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.editor.world.ShownGame;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.protocol.message.Decision;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.preview.PreviewInput;
import dev.wits.testkit.preview.PreviewReport;
import dev.wits.testkit.preview.WhatIf;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * A page of scored cards. It has the runtime try its subject, off the JavaFX thread, whenever the project has been
 * checked or the designer supposes something else. While a game is shown, the followed agent's scores take the place of that.
 *
 * @param <P> what comes of a preview
 */
public abstract class ScoringPage<P> extends BoardPage {
    private final LatestResultWorker previews = new LatestResultWorker();
    private final Map<String, Object> supposed = new HashMap<>();
    final CurvePanel curve;
    private final WhatIfPanel whatIf;
    private final VBox panel;
    private final LiveBar liveBar;
    private Map<Element, FixedCurve> triedCurves = Map.of();
    private ShownScores scores = ShownScores.NONE;
    private @Nullable Project previewed;
    private @Nullable ShownGame game;
    private LongConsumer follower = agent -> {};
    private boolean live;

    @SuppressWarnings("this-escape") // The panels only keep the page, to call it once events come.
    protected ScoringPage(Element subject, Workbench bench) {
        super(subject, bench);
        curve = new CurvePanel(bench, this::tryCurves);
        whatIf = new WhatIfPanel(this::suppose, this::forgetSupposed);
        panel = Widgets.column("scoring-panel", curve, whatIf);
        liveBar = new LiveBar(() -> {
            bench.layouts().show(SidePanel.INSPECTOR);
            showLive();
        });
        node().setTop(liveBar);
    }

    /** Gathers what a preview needs, and returns the work, which runs on another thread. */
    protected abstract Supplier<P> preview(Project project, Element subject, WhatIf whatIf);

    /** Takes in a preview, by way of {@link #showScores}. */
    protected abstract void showPreview(P preview);

    /** Returns the element whose decisions a game reports, if the subject has one. */
    protected abstract Optional<Element> decider();

    /** Returns the followed agent's latest decision by the {@link #decider}. */
    protected Optional<Decision> decisionOf(Element decider, ShownGame sight) {
        return sight.mind().decision(new NodeIds().keyOf(decider));
    }

    /** Returns the scores in the followed agent's latest decision, which is null if it has made none. */
    protected abstract ShownScores liveScores(ShownGame sight, @Nullable Decision decision);

    /** Hears that a game's scores have taken the preview's place, or have given it back. */
    protected void turned(boolean toLive) {}

    /** Lays it out, on another thread. */
    protected abstract ScoringDiagram board(Element subject, Declarations declarations, ShownScores known);

    @Override
    protected final Supplier<ScoringDiagram> layout(Element subject) {
        // Until the next preview is done, the last one's scores are nearer the truth than none.
        scores = scores.followed(session::follow);
        ShownScores known = scores;
        Declarations declarations = session.declarations();
        return () -> board(subject, declarations, known);
    }

    @Override
    public void refresh() {
        super.refresh();
        if (!session.diagnosis().project().equals(previewed)) {
            rescore();
        }
        showCurve();
    }

    /** Previews it again or, if a check is under way, once that is done. */
    protected final void rescore() {
        previewed = session.isChecked() ? session.diagnosis().project() : null;
        if (previewed != null && !live) {
            previews.run(preview(previewed, element(), new WhatIf(supposed, triedCurves)), preview -> {
                if (!live) {
                    showPreview(preview);
                }
            });
        }
    }

    /** Hears what game is on show, if any, and how to follow another of its agents. */
    public final void showGame(@Nullable ShownGame sight, LongConsumer follow) {
        game = sight;
        follower = follow;
        showLive();
    }

    /** Returns whether its scores are a game's. */
    public final boolean isLive() {
        return live;
    }

    protected final void followAgent(long agent) {
        follower.accept(agent);
    }

    protected final void showLive() {
        ShownGame sight = game;
        Element decider = sight == null ? null : decider().orElse(null);
        if (sight == null || decider == null) {
            liveBar.hide();
            turn(false);
            return;
        }
        Decision decision = decisionOf(decider, sight).orElse(null);
        liveBar.show(sight, decision);
        turn(!liveBar.isPreviewing());
        if (live) {
            take(liveScores(sight, decision));
        }
    }

    private void turn(boolean toLive) {
        if (toLive != live) {
            live = toLive;
            Widgets.setShown(whatIf, false);
            take(ShownScores.NONE);
            turned(toLive);
            rescore();
        }
    }

    private void take(ShownScores latest) {
        if (!latest.equals(scores)) {
            scores = latest;
            layOut();
            showCurve();
        }
    }

    /** Returns whether what is on show is the outcome of the documents, and the suppositions, as they now are. */
    public final boolean isScored() {
        return session.diagnosis().project().equals(previewed)
                && session.isChecked()
                && previews.isIdle()
                && isSettled();
    }

    public final ShownScores scores() {
        return scores;
    }

    /** Shows scores on the cards, and the report, under a line that sums the outcome up, in the inspector. */
    protected final void showScores(ShownScores latest, PreviewReport report, String outcome) {
        Map<Element, String> remarks = new HashMap<>(latest.remarks());
        report.leftOut().forEach(part -> remarks.put(part, "has an error"));
        scores = new ShownScores(latest.readings(), latest.standings(), remarks, latest.included());
        List<String> leftOut = report.leftOut().stream()
                .sorted(Comparator.comparingInt(Element::start))
                .map(part -> ScoringWording.title(part, session.declarations()))
                .toList();
        whatIf.show(report, obstacleIn(report), leftOut, supposed, outcome);
        layOut();
        showCurve();
    }

    /** Says why there is no preview, in the words of the problem list if it is there, or returns "". */
    protected final String obstacleIn(PreviewReport report) {
        String why = session.diagnosis().entries().stream()
                .filter(entry -> entry.finding().message().equals(report.obstacle()))
                .map(entry -> ". " + entry.message())
                .findFirst()
                .orElse(": " + report.obstacle() + ".");
        return report.obstacle().isEmpty() ? "" : "No preview yet" + why;
    }

    private void suppose(PreviewInput input, Object value) {
        supposed.put(input.name(), value);
        rescore();
    }

    final boolean supposesAnything() {
        return !supposed.isEmpty();
    }

    /** Puts the what-if controls back to where they started. */
    final void forgetSupposed() {
        supposed.clear();
        rescore();
    }

    private void tryCurves(Map<Element, FixedCurve> curves) {
        triedCurves = curves;
        rescore();
    }

    private void showCurve() {
        Element selected = selected();
        Widgets.setShown(curve, selected.has(Trait.CONSIDERATION));
        if (selected.has(Trait.CONSIDERATION)) {
            curve.show(selected, scores.readings().get(selected));
        }
    }

    @Override
    public final Optional<Node> inspectorPanel() {
        return Optional.of(panel);
    }

    @Override
    public final boolean panelHas(String field) {
        return curve.hasField(selected(), field);
    }

    /** Puts something in the inspector, under the curve and the inputs. */
    protected final void addToPanel(Node node) {
        panel.getChildren().add(node);
    }

    /** Adds the commands and the styles that the pages of utility selectors and targets share. */
    public static void install(Workbench bench) {
        bench.theme().addStyles(ScoringPage.class, "scoring.css");
        PageCommands<ScoringPage<?>> shape = new PageCommands<>(bench.commands(), Slot.SHAPE, () -> front(bench));
        shape.addOn("Move earlier", "Alt+Left", page -> page.placeBeside(-1), BoardPage::moveSelected);
        shape.addOn("Move later", "Alt+Right", page -> page.placeBeside(1), BoardPage::moveSelected);
        shape.in(Slot.PANELS)
                .add("Reset what-if inputs", "", ScoringPage::supposesAnything, ScoringPage::forgetSupposed);
        Supplier<Optional<CurvePanel>> curve =
                () -> front(bench).map(page -> page.curve).filter(CurvePanel::hasPoints);
        PageCommands<CurvePanel> points = new PageCommands<>(bench.commands(), Slot.SHAPE, curve);
        points.add("Add point to curve", "", panel -> panel.editor.addPoint());
        points.add("Remove point from curve", "", panel -> panel.editor.removePoint());
    }

    private static Optional<ScoringPage<?>> front(Workbench bench) {
        return bench.page(ScoringPage.class).map(page -> (ScoringPage<?>) page);
    }
}
