package dev.wits.editor.debug.game;

import dev.wits.editor.scoring.ScoringPage;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.world.ShownGame;
import java.util.Optional;

/** What looks into a game and changes it: the dock's log, console and survey, and the live scores on pages. */
public final class InspectionTools {
    private InspectionTools() {}

    public static void install(Workbench bench, Debugger debugger, AgentFollower follower) {
        bench.theme().addStyles(InspectionTools.class, "inspection.css");
        LogList.install(bench, debugger);
        ConsolePanel.install(bench, debugger);
        SurveyPanel.install(bench, debugger, follower);
        Runnable showScores = () -> bench.navigator().onShow().stream()
                .filter(ScoringPage.class::isInstance)
                .forEach(page ->
                        ((ScoringPage<?>) page).showGame(sightOf(debugger).orElse(null), follower::follow));
        debugger.watch(showScores);
        bench.session().watch(showScores);
    }

    static Optional<ShownGame> sightOf(Debugger debugger) {
        return debugger.game()
                .map(game ->
                        new ShownGame(game.snapshot(), game.followed().orElse(null), game.mind(), game.isPresent()));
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
}
