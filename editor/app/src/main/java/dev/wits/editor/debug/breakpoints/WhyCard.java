package dev.wits.editor.debug.breakpoints;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.form.Sentence;
import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.SentenceView;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.history.LoadedSources;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.VariableWrite;
import dev.wits.protocol.why.Why;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Says why the selected element stands as it does for the followed agent, or else why the agent does what it does.  */
final class WhyCard extends VBox {
    /** A running game's answer changes with every tick, which nobody could read. */
    private static final Duration PACE = Duration.millis(400);

    private static final String HINT =
            "Select a node, a state, a transition or an option to see why it runs, or why it does not.";

    private final Workbench bench;
    private final Debugger debugger;
    private final LatestResultWorker inquiries = new LatestResultWorker();
    private final PauseTransition rest = new PauseTransition(PACE);
    private final Label title = Widgets.label("", "title");
    private final Hyperlink goThere = Widgets.unshrinkable(Widgets.link("why-go", "Go there", this::goThere));
    private final SentenceView sentenceText = new SentenceView("game-prose");
    private final WhyScores scores = new WhyScores();
    private final ScrollPane scroller = Widgets.scrolling(new VBox(8, sentenceText, scores));

    private @Nullable Question asked;
    private @Nullable Answer shown;

    private record Question(Element subject, List<Document> documents, GameSnapshot snapshot, long agent) {
        boolean isAbout(Question other) {
            return subject.equals(other.subject) && agent == other.agent;
        }
    }

    private record Answer(Question question, String title, Why why, List<WhyScores.Row> scores) {}

    WhyCard(Workbench bench, Debugger debugger) {
        this.bench = bench;
        this.debugger = debugger;
        setId("why");
        sentenceText.setId("why-text");
        getStyleClass().addAll("game-note", "why-card");
        setVgrow(this, Priority.ALWAYS);
        title.setId("why-title");

        goThere.setFocusTraversable(false);
        goThere.managedProperty().bind(goThere.visibleProperty());

        Button dismiss = Widgets.tool(
                "why-dismiss",
                MaterialDesignC.CLOSE,
                "Fold this away. \"Why?\" (Shift+F1) calls it back.",
                () -> bench.layouts().fold(SidePanel.WHY));

        getChildren().addAll(Widgets.row("head", title, Widgets.spacer(), goThere, dismiss), scroller);
        sceneProperty().addListener(unused -> refresh());
        rest.setOnFinished(event -> refresh());
        bench.session().watch(this::refresh);
        debugger.watch(this::refresh);
    }

    private Optional<Question> question() {
        return debugger.game()
                .flatMap(game -> game.followed()
                        .flatMap(agent -> subjectFor(game.snapshot(), agent.id())
                                .map(subject -> new Question(
                                        subject, bench.workspace().documents(), game.snapshot(), agent.id()))));
    }

    /** Until something is selected that has an answer, it explains what the agent is doing. */
    private Optional<Element> subjectFor(GameSnapshot snapshot, long agent) {
        return bench.session()
                .selected()
                .map(StopLocations::subjectOf)
                .filter(StopLocations::canBeExplained)
                .or(() -> Optional.of(snapshot.activity(agent).detailNode())
                        .filter(key -> !key.isEmpty())
                        .flatMap(bench.outline()::node));
    }

    @SuppressWarnings("ReferenceEquality") // A snapshot never changes, and is far too large to compare.
    private void refresh() {
        Question question = getScene() == null ? null : question().orElse(null);
        if (question == null) {
            asked = null;
            shown = null;
            title.setText("Why?");
            scores.show(List.of());
            sentenceText.show(Sentence.quoting(HINT));
            goThere.setVisible(false);
            return;
        }
        if (asked != null && asked.isAbout(question) && (asked.snapshot() == question.snapshot() || mustWait())) {
            return;
        }
        if (asked == null) {
            title.setText("");
            sentenceText.show(Sentence.quoting(""));
            goThere.setVisible(false);
        }
        asked = question;
        rest.playFromStart();
        Declarations declarations = bench.declarations();
        inquiries.run(() -> answer(question, declarations), this::show);
    }

    /** Under the pointer it holds still, so that "Go there" leads where the words say. */
    private boolean mustWait() {
        boolean running = debugger.game()
                .filter(game -> game.isPresent() && game.stop().isEmpty())
                .isPresent();
        return running && (rest.getStatus() == Animation.Status.RUNNING || goThere.isHover());
    }

    private static Answer answer(Question question, Declarations declarations) {
        GameSnapshot snapshot = question.snapshot();
        Element subject = question.subject();
        String key = new NodeIds()
                .keyOf(new ElementMapping(
                                question.documents(), snapshot.version().documents(), true)
                        .of(subject)
                        .orElse(subject));
        boolean runs = GameOverlay.stateOf(subject, key, snapshot, snapshot.mind(question.agent()))
                .filter(node -> node.status() == NodeState.Status.RUNNING
                        || (node.status() == NodeState.Status.SUCCESS
                                && node.lastTick(snapshot.tick())
                                        >= snapshot.mind(question.agent()).tick()))
                .isPresent();
        boolean couldRun = StopLocations.canStop(subject) && !subject.has(Trait.TARGET);
        return new Answer(
                question,
                (couldRun && !runs ? "Why not " : "Why ") + NodeIndex.label(subject) + "?",
                Why.ask(snapshot, question.agent(), key),
                WhyScores.rowsOf(snapshot, question.agent(), key, declarations));
    }

    private void show(Answer answer) {
        if (asked == null || !asked.isAbout(answer.question())) {
            return;
        }
        if (shown == null || !shown.question().isAbout(answer.question())) {
            scroller.setVvalue(0);
        }
        shown = answer;
        title.setText(answer.title());
        scores.show(answer.scores());
        sentenceText.show(Sentence.quoting(answer.why().text()));
        goThere.setVisible(answer.why().write() != null || answer.why().culprit() != null);
    }

    private void goThere() {
        Answer answer = shown;
        GameState game = debugger.game().orElse(null);
        if (answer == null || game == null) {
            return;
        }
        VariableWrite write = answer.why().write();
        if (write == null) {
            goTo(
                    answer.question().snapshot().version(),
                    requireNonNull(answer.why().culprit()));
            return;
        }
        long first = game.history().firstTick();
        debugger.showTick(write.tick());
        Optional.ofNullable(write.node()).ifPresent(key -> goTo(game.snapshot().version(), key));
        if (write.tick() < first) {
            bench.say("The timeline begins at tick " + first + ", so tick " + write.tick() + " cannot be shown.");
        }
    }

    private void goTo(LoadedSources version, String key) {
        ElementReveal.find(bench, version, key)
                .ifPresentOrElse(
                        element -> ElementReveal.reveal(bench, element),
                        () -> bench.say(version.index().label(key) + " is no longer in the project."));
    }
}
