package dev.wits.cli.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.history.Recording;
import dev.wits.protocol.why.Why;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.testkit.TestResult;
import dev.wits.testkit.TestRunner;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * One file of each format, as version 1 wrote it. Every release must open them, so never write them again: a new
 * version of a format gets a folder of its own. The saves and the recording are of {@link Camp}'s first 45 ticks.
 */
class KeptFilesTest {
    private static final int KEPT_TICKS = 45;

    /** The file has a state that runs its selector only once, which version 1 did not warn of. */
    private static final String IDLE_STATE = "warning: the work of 'Head' can succeed with nothing to follow it";

    private final Library library = Camp.load(Camp.file("version-1/camp.wits.xml"));

    @Test
    void theBehaviourFileChecksAndPassesItsTests() {
        List<Document> files =
                ProjectFiles.read("camp", new ByteArrayInputStream(Camp.file("version-1/camp.wits.xml")));
        Project project = Project.check(files, Document.of("(no palette)", "<Wits/>"));

        assertThat(project.problems()).singleElement().asString().contains(IDLE_STATE);
        assertThat(TestRunner.run(project, name -> true)).hasSize(2).allMatch(TestResult::passed);
    }

    @Test
    void theBundlePlaysAsTheBehaviourFileDoes() {
        Library bundled = Camp.load(Camp.file("version-1/camp.json"));

        assertThat(Camp.play(Camp.begin(bundled), 200))
                .startsWith("1 ann: grüß dich, round 1 of [1, 2, 3]")
                .isEqualTo(Camp.play(Camp.begin(library), 200));
    }

    @Test
    void theCompiledBundlePlaysAsTheBehaviourFileDoesAndTakesItsSave() {
        Library bundled = Camp.load(Camp.file("version-2/camp.json"));

        assertThat(Camp.play(Camp.begin(bundled), 200))
                .startsWith("1 ann: grüß dich, round 1 of [1, 2, 3]")
                .isEqualTo(Camp.play(Camp.begin(library), 200));
        assertThat(Camp.empty(bundled).restore(Camp.file("version-1/camp.save"), Camp::bodyOf))
                .isEmpty();
    }

    @Test
    void theCompiledBundlesSourcesCheck() {
        List<Document> files = ProjectFiles.read("camp", new ByteArrayInputStream(Camp.file("version-2/camp.json")));
        Project project = Project.check(files, Document.of("(no palette)", "<Wits/>"));

        assertThat(project.problems()).singleElement().asString().contains(IDLE_STATE);
        assertThat(project.declarations().behaviors()).hasSameSizeAs(library.behaviors());
    }

    @Test
    void theSaveGoesOnAsTheGameWouldHave() {
        Simulation unbroken = Camp.begin(library);
        Camp.play(unbroken, KEPT_TICKS);
        Simulation restored = Camp.empty(library);

        assertThat(restored.restore(Camp.file("version-1/camp.save"), Camp::bodyOf))
                .isEmpty();
        Simulation.Trace expected = unbroken.startTrace();
        Simulation.Trace actual = restored.startTrace();
        assertThat(Camp.play(restored, 200)).isNotEmpty().isEqualTo(Camp.play(unbroken, 200));
        assertThat(actual.hash()).isEqualTo(expected.hash());
    }

    /** It was taken after three ticks, in a job whose plan goes through nodes that name variables in braces. */
    @Test
    void theSaveInTheMiddleOfAJobGoesOn() {
        Library shift = Library.builder()
                .action("Fetch", node -> new Fetch(node.integerOut("Into"), node.intState()))
                .load("shift", new ByteArrayInputStream(Camp.file("version-1/shift.wits.xml")))
                .build();
        Simulation restored = Camp.empty(shift);

        assertThat(restored.restore(Camp.file("version-1/shift.save"), Camp::bodyOf))
                .isEmpty();
        assertThat(Camp.play(restored, 45))
                .containsExactly(
                        "5 ann: lifted", "5 ann: ann has carried 7", "41 ann: lifted", "41 ann: ann has carried 7");
    }

    private record Fetch(IntKey into, IntKey ticks) implements Action {
        @Override
        public Status tick(Agent agent) {
            ticks.set(agent, ticks.get(agent) + 1);
            if (ticks.get(agent) < 5) {
                return Status.RUNNING;
            }
            into.set(agent, ticks.get(agent));
            return Status.SUCCESS;
        }

        @Override
        public boolean resume(Agent agent) {
            return true;
        }
    }

    @Test
    void theSaveOfOneAgentHasItsVariables() {
        Simulation unbroken = Camp.begin(library);
        Camp.play(unbroken, KEPT_TICKS);
        Simulation restored = Camp.empty(library);
        restored.add(Camp.bodyOf(0, "bob"));

        assertThat(restored.restore(Camp.file("version-1/ann.save"), restored.add(Camp.bodyOf(0, "ann"))))
                .isEmpty();
        Agent ann = restored.agents().get(0);
        assertThat(library.floatKey("Camper", "energy").get(ann))
                .isNotEqualTo(80)
                .isEqualTo(library.floatKey("Camper", "energy")
                        .get(unbroken.agents().get(0)));
        assertThat(library.targetKey("Camper", "friend")
                        .get(ann)
                        .entity()
                        .body()
                        .name())
                .isEqualTo("bob");
    }

    @Test
    void theRecordingShowsEveryTickAndSaysWhy(@TempDir Path scratch) throws IOException {
        Recording recording =
                Recording.read(Files.write(scratch.resolve("camp.witsrec"), Camp.file("version-1/camp.witsrec")));
        GameHistory history = recording.history();
        GameSnapshot early = history.at(1);
        NodeIndex index = early.version().index();

        assertThat(recording.damage()).isEmpty();
        assertThat(history.game()).isEqualTo("Camp");
        assertThat(history.latest().tick()).isEqualTo(KEPT_TICKS);
        assertThat(Why.ask(
                                early,
                                early.agent("ann").orElseThrow().id(),
                                index.keyOf(index.named("chop").get(0)))
                        .text())
                .contains("running");
    }
}
