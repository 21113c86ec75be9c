package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.palette.SandboxPalette;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples of planners and groups do what they claim, whatever the seed. */
class GroupSamplesTest {
    private static final int TICKS_IN_A_MINUTE = 1200;

    private static Path folderOf(String name) {
        return Path.of(System.getProperty("wits.root"), "samples", name);
    }

    private static Play open(String name, long seed) {
        return new Play(Sandbox.openScenario(folderOf(name), OptionalLong.of(seed)));
    }

    /** The sandbox keeps its library, and so its keys, to itself. */
    private static double read(Play play, String agent, String variable) {
        LiveAgent live = (LiveAgent) play.agent(agent);
        return live.program().frame().variables().entrySet().stream()
                .filter(entry -> entry.getKey().name().equals(variable))
                .findFirst()
                .orElseThrow()
                .getValue()
                .number(live);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skirmish", "household", "horde", "football"})
    void itHasNoProblemsNotEvenWarnings(String name) {
        assertThat(SandboxPalette.builder().load(folderOf(name)).build().warnings())
                .isEmpty();
        assertThat(Sandbox.check(folderOf(name))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void inTheSkirmishBothSidesTakeObjectivesLeapfrogAndLosePeople(long seed) {
        Play play = open("skirmish", seed);
        Set<String> layers = new HashSet<>();
        for (int i = 0; i < 15; i++) {
            layers.addAll(new Sketch(play.tick(TICKS_IN_A_MINUTE / 6)).layers);
        }
        assertThat(play.faults).isEmpty();
        assertThat(String.join("\n", play.log)).contains("Blue takes it.", "Red takes it.", "leapfrogs");
        assertThat(layers).contains("Slots", "Orders", "Influence", "Front line");
        assertThat(Arena.of(play.agent("middle")).actors())
                .filteredOn(actor -> actor.tally().falls > 0)
                .map(Actor::side)
                .contains("Blue", "Red");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void inTheHouseholdNeedsStayMetAndTheScheduleIsKept(long seed) {
        Play play = open("household", seed);
        for (int second = 0; second < 1200; second++) {
            play.tick(20);
            for (String resident : List.of("resident-1", "resident-2", "resident-3")) {
                assertThat(List.of("hunger", "energy", "hygiene", "fun"))
                        .allSatisfy(need ->
                                assertThat(read(play, resident, need)).as(need).isGreaterThan(-80));
            }
        }
        assertThat(play.faults).isEmpty();
        assertThat(play.log).filteredOn(line -> line.contains("Work")).hasSizeGreaterThan(30);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void inTheHordeIntensityRisesAndFallsWhileTheSurvivorsCross(long seed) {
        Play play = open("horde", seed);
        int swings = 0;
        for (int tick = 0; tick < 6 * TICKS_IN_A_MINUTE; tick++) {
            double intensity = read(play.tick(1), "director", "intensity");
            swings += (swings % 2 == 0 ? intensity >= 0.9 : intensity == 0) ? 1 : 0;
        }
        assertThat(play.faults).isEmpty();
        assertThat(swings).isGreaterThanOrEqualTo(4);
        assertThat(play.log).contains("leader: We made it!");
        assertThat(Arena.of(play.agent("director")).actors()).hasSizeLessThan(40);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void inFootballEveryPassIsThrownAndCaughtOrElseGivenUp(long seed) {
        Play play = open("football", seed).tick(5 * TICKS_IN_A_MINUTE);
        String story = play.log.stream()
                .map(line -> line.contains("Passes")
                        ? "P"
                        : line.contains("Caught") ? "C" : line.contains("Runs") ? "R" : "?")
                .collect(Collectors.joining());
        assertThat(story).matches("(PC|R){30,}P?").contains("PC", "R");
        assertThat(play.faults).isEmpty();
    }
}
