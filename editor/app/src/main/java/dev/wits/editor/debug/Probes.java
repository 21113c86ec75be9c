package dev.wits.editor.debug;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.scoring.ScoringPage;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.world.Sight;
import dev.wits.workspace.edit.Address;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.Scene;

/** What looks into a game and changes it: the dock's log, console and survey, and the live scores on pages. */
public final class Probes {
    private Probes() {}

    public static void install(Workbench bench, Debugger debugger, Follower follower) {
        bench.theme().addStyles(Probes.class, "probes.css");
        LogList.install(bench.dock(), debugger);
        ConsolePanel.install(bench, debugger);
        SurveyPanel.install(bench, debugger, follower);
        Runnable showScores = () -> bench.page(ScoringPage.class)
                .ifPresent(page -> page.showGame(sightOf(debugger).orElse(null), follower::follow));
        debugger.watch(showScores);
        bench.session().watch(showScores);
        withScene(bench.dock(), scene -> scene.getProperties().put(Workbench.class, bench));
    }

    /** Hands a panel the workbench of the window that it is put in. */
    static void withBench(Node panel, Consumer<Workbench> then) {
        // Later, because the dock may join the scene after the panel does.
        withScene(
                panel,
                scene -> Platform.runLater(() -> then.accept(
                        (Workbench) requireNonNull(scene.getProperties().get(Workbench.class)))));
    }

    private static void withScene(Node node, Consumer<Scene> once) {
        node.sceneProperty().addListener(new InvalidationListener() {
            @Override
            public void invalidated(javafx.beans.Observable property) {
                property.removeListener(this);
                once.accept(node.getScene());
            }
        });
    }

    static Optional<Sight> sightOf(Debugger debugger) {
        return debugger.game()
                .map(game -> new Sight(game.moment(), game.followed().orElse(null), game.mind(), game.isPresent()));
    }

    /** Says why the followed agent cannot be asked or changed just now, or returns "". */
    static String obstacle(Debugger debugger) {
        GameState game = debugger.game().orElse(null);
        if (game == null) {
            return "No game is attached. Press Play.";
        }
        if (!game.isPresent()) {
            return "The past cannot be changed. Go to a running game's latest tick.";
        }
        return game.followed().isEmpty() ? "No agent is followed. Click one in the world." : "";
    }

    /** Goes to the node of a key, or says that it has gone. */
    static void reveal(Workbench bench, String key) {
        bench.session()
                .outline()
                .node(key)
                .ifPresentOrElse(
                        node -> bench.navigator().reveal(Address.of(node)),
                        () -> bench.session().say("That node is no longer in the project."));
    }
}
