package dev.wits.cli;

import static dev.wits.debug.remote.RemoteGame.GUARD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.debug.remote.RemoteGame;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class DebugCommandTest {
    @TempDir
    Path folder;

    private RemoteGame game;

    private void start(String definitions, long ticks) throws Exception {
        game = RemoteGame.waiting(folder, definitions, ticks);
        game.announcement();
    }

    private void startOnThread(String definitions) throws Exception {
        game = RemoteGame.waitingOnThread(folder, definitions);
        game.announcement();
    }

    @AfterEach
    void end() {
        game.close();
    }

    private Process startClient(Object... options) throws IOException {
        Object[] arguments =
                Stream.concat(Stream.of("debug"), Arrays.stream(options)).toArray();
        return new ProcessBuilder(Wits.command(List.of("-Dwits.state.dir=" + game.folder()), arguments))
                .redirectErrorStream(true)
                .start();
    }

    private List<String> debug(String script, Object... options) throws Exception {
        Process client = startClient(options);
        try (Writer in = client.outputWriter(UTF_8)) {
            in.write(script);
        }
        List<String> lines = client.inputReader(UTF_8).lines().toList();
        return Stream.concat(lines.stream(), Stream.of("exit " + client.waitFor()))
                .toList();
    }

    @Test
    void aScriptStopsReadsChangesAndAsksWhy() throws Exception {
        start(GUARD, Long.MAX_VALUE);
        List<String> lines = debug("""
                break Main/Priorities/Patrol/Walk if self.name == 'bob'
                break flee
                step
                continue
                agents
                print health + 1
                why Retreat
                set health 3
                continue
                detach
                """, "--pid", game.process().pid());
        assertThat(lines.subList(1, lines.size()))
                .containsExactly(
                        "Stopped at tick 0: The game has yet to start.",
                        "Breakpoint on Main/Priorities/Patrol/Walk if self.name == 'bob'.",
                        "Breakpoint on Main/Priorities/Retreat/Flee.",
                        "Stopped at tick 1, ann, Main/Priorities: Priorities is about to start.",
                        "Stopped at tick 3, bob, Main/Priorities/Patrol/Walk: Walk is about to start.",
                        "  ann  Main",
                        "* bob  Main",
                        "health + 1 = 43",
                        "Retreat was held back by its guard on every tick since 1. `(health + 1) * 1 < 31` was false: health was 100, as it was from the start.",
                        "health = 3",
                        "Stopped at tick 4, bob, Main/Priorities/Retreat/Flee: Flee is about to start.",
                        "  QA: Too slow?",
                        "Detached.",
                        "exit 0");
        game.awaitProgress();
    }

    @Test
    void anEventThatNothingKnowsIsRefused() throws Exception {
        startOnThread(GUARD);

        assertThat(String.join("\n", debug("send alram\n")))
                .contains("no file and no code knows the event 'alram'")
                .endsWith("Detached.\nexit 1");
    }

    @Test
    void pendingEventsAreListedWithTheirTimeLeftAndExplainAWait() throws Exception {
        startOnThread("""
                <Tree Name="Main"><Sequence>
                  <Send Event="shut" After="0.3s" Key="door"/>
                  <Send Event="alarm" After="2s" To="Team" Key="bell"/>
                  <WaitFor Name="Open" Event="shut"/>
                  <Cancel Key="bell"/>
                  <Action Type="Work"/>
                </Sequence></Tree>""");

        assertThat(debug("tick\ntick\npending\nwhy Open\ntick\ntick\npending\n"))
                .containsSubsequence(
                        "shut in 0.2s, to Self, key door",
                        "alarm in 1.9s, to Team, key bell",
                        "Open has been running since tick 1. A delayed `shut` is due in 0.2s, unless `door` is cancelled.",
                        "No events are pending.");
    }

    @Test
    void quitDetachesToo() throws Exception {
        startOnThread(GUARD);
        assertThat(debug("quit\nagents\n"))
                .endsWith("Stopped at tick 0: The game has yet to start.", "Detached.", "exit 0");
    }

    @Test
    void mistakesAreExplainedAndTheEndOfTheGameEndsIt() throws Exception {
        start(GUARD, 30);
        assertThat(
                        String.join(
                                "\n",
                                debug(
                                        "brake Walk\nbreak Wlak\nbreak Walk if 3\nset health\nprint 1 / 0\nfollow bbo\ncontinue\nagents\n")))
                .contains("'break'?", "'Walk'?", "is off", "set VARIABLE EXPR", "zero", "'bob'?")
                .endsWith("The game has ended.\nexit 1");
        game.process().waitFor();
        assertThat(debug("", "--pid", game.process().pid()))
                .hasSize(2)
                .endsWith("exit 1")
                .first()
                .asString()
                .contains("no game in process");
    }

    @Test
    void aClientKilledAtABreakpointLeavesTheGameRunning() throws Exception {
        start(GUARD, Long.MAX_VALUE);
        Process client = startClient();
        try (BufferedReader out = client.inputReader(UTF_8)) {
            client.outputWriter(UTF_8).append("break Blink\ncontinue\n").flush();
            assertThat(out.lines()
                            .filter(line -> line.contains("about to start"))
                            .findFirst())
                    .isPresent();
            assertThat(game.ticksPlayed()).isZero();
        } finally {
            client.destroyForcibly();
        }
        game.awaitProgress();
    }
}
