package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Simulation;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.ActorStat;
import dev.wits.sandbox.game.Arena;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Saves games at seeded ticks, and compares each with the one that never stopped. {@code -Dwits.saves=N} tries N ticks. */
class RestoreTest {
    private static final int SAVES = Integer.getInteger("wits.saves", 1);
    private static final int LATEST_SAVE = SAVES == 1 ? 400 : 2500;
    private static final int TICKS_AFTER = 500;
    private static final Path SAMPLES = Path.of("../../samples");

    /** Runs what the samples do not, and changes the level under searches that take many ticks. */
    private static final Path WORKS = Path.of("src/test/resources/works");

    /** These hold only scratch, caches, settings or what a debugger is doing, or only hold what is compared. */
    private static final String[] NOTHING_TO_SAVE =
            "ClusterSearch ConnectedRegions DistanceFields EntityTarget NavGridSave PathAction Sandbox SandboxControls Slot SlotSearch View WallProbe WorldMarkers WorldProximity"
                    .split(" ");

    /** The works are on a grid, and the kit moves their bodies. The kit's own tests restore these on every tick. */
    private static final String NOT_IN_THE_WORKS = ".*(\\.mesh\\.|Mesh[A-Z]|NavmeshSettings|Locomotion\\$).*";

    static Stream<Path> samples() throws IOException {
        try (Stream<Path> kit = Files.list(SAMPLES.resolve("kit"))) {
            Stream<Path> games = Stream.of("football", "horde", "household", "outpost", "skirmish")
                    .map(SAMPLES::resolve);
            return Stream.concat(games, kit.filter(Files::isDirectory).sorted()).toList().stream();
        }
    }

    private static Arena arenaOf(Play play) {
        return (Arena) play.sandbox.simulation().world();
    }

    private static Play open(Path project, boolean tightBudgets) {
        Play play = new Play(Sandbox.openScenario(project, OptionalLong.empty()));
        if (tightBudgets) {
            arenaOf(play).kit().pathBudget(60);
            arenaOf(play).kit().senseBudget(7);
        }
        return play;
    }

    private static Play restore(Path project, byte[] save) {
        Sandbox sandbox = Sandbox.openScenario(project, OptionalLong.of(99));
        assertThat(sandbox.restore(save)).isEmpty();
        return new Play(sandbox);
    }

    /** Plays on, and returns a hash of the bodies after each tick, then the log and the trace of every node and variable. */
    private static List<String> playOn(Play play, int ticks) {
        play.log.clear();
        Simulation.Trace trace = play.sandbox.simulation().startTrace();
        List<String> seen = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            int hash = 0;
            for (Actor actor : arenaOf(play.tick(1)).actors()) {
                hash = Objects.hash(hash, actor.name(), actor.spot(), actor.facing(), actor.get(ActorStat.HEALTH));
            }
            seen.add(tick + ": " + hash);
        }
        seen.addAll(play.log);
        seen.add(trace.hash());
        seen.addAll(play.sandbox.summary());
        return seen;
    }

    private static void assertGoesOnExactly(Path project, int savedAt, boolean tightBudgets) {
        String where = project + " saved at tick " + savedAt + (tightBudgets ? " with tight budgets" : "");
        Play unbroken = open(project, tightBudgets).tick(savedAt);
        Play restored = restore(project, unbroken.sandbox.simulation().save());

        assertThat(differencesAfterATick(unbroken, restored, new HashSet<>()))
                .as(where)
                .isEmpty();
        assertThat(playOn(restored, TICKS_AFTER)).as(where).isEqualTo(playOn(unbroken, TICKS_AFTER));
        assertThat(restored.faults).isEmpty();
    }

    /** The tick lets both games drop whoever had just left. */
    private static Set<String> differencesAfterATick(Play left, Play right, Set<Class<?>> compared) {
        return FieldComparison.differences(
                left.tick(1).sandbox.simulation(), right.tick(1).sandbox.simulation(), compared);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleGoesOnExactly(Path sample) {
        Random random = new Random(sample.getFileName().toString().hashCode());
        for (int i = 0; i < SAVES; i++) {
            assertGoesOnExactly(sample, 20 + random.nextInt(LATEST_SAVE), i % 2 == 1);
        }
    }

    @Test
    void searchesAndSensorsThatWaitTheirTurnGoOnExactly() {
        Random random = new Random(1);
        for (int i = 0; i < SAVES; i++) {
            assertGoesOnExactly(WORKS, random.nextInt(400), true);
        }
    }

    @Test
    void aGameThatIsSavedOnEveryTickPlaysAsOneThatNeverIs() {
        Play saved = open(WORKS, true);
        for (int tick = 0; tick < 60; tick++) {
            saved.tick(1).sandbox.simulation().save();
            saved.sandbox.simulation().agents().get(tick % 10).save();
        }

        assertThat(playOn(saved, 60)).isEqualTo(playOn(open(WORKS, true).tick(60), 60));
    }

    @Test
    void everyFieldOfTheKitAndTheSandboxComesBack() throws IOException {
        Set<Class<?>> compared = new HashSet<>();
        Play unbroken = open(WORKS, true);
        Sandbox restored = Sandbox.openScenario(WORKS, OptionalLong.empty());
        for (int i = 0; i < 40 * SAVES; i++) {
            assertThat(restored.restore(unbroken.tick(6).sandbox.simulation().save()))
                    .isEmpty();
            assertThat(differencesAfterATick(unbroken, new Play(restored), compared))
                    .as("save " + i)
                    .isEmpty();
        }

        assertThat(unbroken.faults).isEmpty();
        assertThat(classesWithChangingFields()
                        .filter(type ->
                                !compared.contains(type) && !type.getName().matches(NOT_IN_THE_WORKS))
                        .map(Class::getSimpleName))
                .as("classes that the works never use; put them to use there, or list them as having nothing to save")
                .isSubsetOf(NOTHING_TO_SAVE);
    }

    private static Stream<Class<?>> classesWithChangingFields() throws IOException {
        List<Class<?>> classes = new ArrayList<>();
        for (Path root : List.of(Path.of("../world/src/main/java"), Path.of("src/main/java"))) {
            try (Stream<Path> files = Files.walk(root)) {
                files.map(file -> root.relativize(file).toString().replaceAll("[/\\\\]", "."))
                        .filter(name -> name.matches(".*\\.[A-Z]\\w*\\.java") && !name.contains(".view."))
                        .map(name -> Class.forName(RestoreTest.class.getModule(), name.replace(".java", "")))
                        .forEach(type -> classes.addAll(List.of(type.getNestMembers())));
            }
        }
        return classes.stream()
                .filter(type -> Arrays.stream(type.getDeclaredFields())
                        .anyMatch(field -> (field.getModifiers() & (Modifier.FINAL | Modifier.STATIC)) == 0));
    }
}
