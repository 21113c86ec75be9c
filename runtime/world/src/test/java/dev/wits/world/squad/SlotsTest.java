package dev.wits.world.squad;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Status;
import dev.wits.world.Level;
import dev.wits.world.Yard;
import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlotsTest {
    private static final String TABLE = """
            <Action Type='RoleScores' Slot='melee' Roles='sword, pike, axe, archer, grenadier' Scores='10, 10, 10, 4, 3'/>
            <Action Type='RoleScores' Slot='ranged' Roles='pike, archer, grenadier' Scores='3, 10, 7'/>
            <Action Type='RoleScores' Slot='heavy' Roles='catapult, cannon, grenadier' Scores='20, 20, 3'/>""";

    private static final String SLOTS =
            "Slots='ranged, melee, melee, heavy, melee, ranged' Penalties='15, 20, 15, 50, 10, 5'";

    private static String follow(String head, double speed) {
        return "<Parallel><Action Type='Join' Squad=\"{entity('%s')}\"/><Action Type='KeepSlot' Speed='%s'/></Parallel>"
                .formatted(head, speed);
    }

    /** Adds members named a0, a1 and so on, in a row behind the origin. */
    private static Yard joinedBy(Yard yard, String... roles) {
        for (int i = 0; i < roles.length; i++) {
            yard.with("a" + i, -5, i, follow("head", 3)).dot("a" + i).role = roles[i];
        }
        return yard;
    }

    private static Yard squad(String node, int size) {
        return joinedBy(
                new Yard(Level.OPEN).withMarker("head", 0, 0, node),
                Collections.nCopies(size, "").toArray(String[]::new));
    }

    private static String roundedSpot(Yard yard, String name) {
        return Math.round(yard.spot(name).x()) + " "
                + Math.round(yard.spot(name).y());
    }

    private static List<String> places(Yard yard, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> roundedSpot(yard, "a" + i))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "sword pike axe archer archer catapult, 70",
        "sword pike axe archer grenadier catapult, 67",
        "sword pike axe archer catapult, 55",
        "sword pike archer grenadier catapult, 48"
    })
    void theBestTotalsAreTheKnownOnes(String roles, double total) {
        String scoresMore = "<Consideration Type='FormationFit' " + SLOTS + " Min='%s' Max='100'/>";
        String above =
                "<Pick Into='found'><Target Type='EntityPicker'><Picker>" + scoresMore + "</Picker></Target></Pick>";
        Yard yard = joinedBy(
                new Yard(Level.OPEN)
                        .withMarker(
                                "head",
                                0,
                                0,
                                "<Parallel Succeed='Any'>" + TABLE + "<Sequence><Wait Duration='0.1s'/>"
                                        + above.formatted(total - 0.001) + "<Invert>" + above.formatted(total)
                                        + "</Invert></Sequence></Parallel>"),
                roles.split(" "));
        assertThat(yard.finish("head")).isEqualTo(Status.SUCCESS);
    }

    @Property(seed = "1", tries = 300)
    void exactAssignmentAgreesWithExhaustiveSearchAndTheOthersSeatEveryoneOnce(@ForAll long seed) {
        Random random = new Random(seed);
        List<FormationSlot> slots = FormationShape.V.offsets(1 + random.nextInt(6), 1, false, List.of()).stream()
                .map(offset -> new FormationSlot(offset, "", random.nextInt(20)))
                .toList();
        int units = random.nextInt(slots.size() + 1);
        double[][] scores = Stream.generate(
                        () -> random.ints(slots.size(), -5, 20).asDoubleStream().toArray())
                .limit(units)
                .toArray(double[][]::new);
        SlotAssignment assignment = new SlotAssignment(
                slots,
                Stream.generate(() -> new Vector2(random.nextDouble(9), random.nextDouble(9)))
                        .limit(units)
                        .toList(),
                scores);
        assertThat(assignment.total(assignment.solve(SlotMethod.EXACT))).isEqualTo(best(slots, scores, 0, 0));
        for (SlotMethod method : SlotMethod.values()) {
            assertThat(assignment.solve(method)).hasSize(units).doesNotHaveDuplicates();
        }
    }

    private static double best(List<FormationSlot> slots, double[][] scores, int unit, int taken) {
        IntStream free = IntStream.range(0, slots.size()).filter(slot -> (taken >> slot & 1) == 0);
        return unit == scores.length
                ? 0 - free.mapToDouble(slot -> slots.get(slot).penalty()).sum()
                : free.mapToDouble(slot -> scores[unit][slot] + best(slots, scores, unit + 1, taken | 1 << slot))
                        .max()
                        .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Shape='Line' Spacing='2'                | 0 -2, 0 0, 0 2
            Shape='Line' Spacing='2' Method='Rows'  | 0 -3, 0 -1, 0 1, 0 3
            Shape='V' Spacing='2.83'                | -4 -4, -2 -2, 0 0, -2 2, -4 4
            Shape='Circle' Spacing='3'              | 3 0, 0 3, -3 0, 0 -3
            Shape='Drawn' Marker='art' Spacing='2'  | 0 0, -1 3, -3 0
            """)
    void aFormationHasItsShapeAtAnySize(String settings, String expected) {
        String[] wanted = expected.split(", ");
        Yard yard = squad("<Action Type='Formation' " + settings + "/>", wanted.length);
        yard.kit.mark("art", new Spot(10, 10));
        yard.kit.mark("art", new Spot(9, 13));
        assertThat(places(yard.tick(60), wanted.length)).containsExactlyInAnyOrder(wanted);
    }

    @Test
    void byRowsNobodyCrossesOver() {
        assertThat(places(
                        squad("<Action Type='Formation' Spacing='2' Method='Rows'/>", 3)
                                .tick(60),
                        3))
                .containsExactly("0 -2", "0 0", "0 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Exact", "HardestFirst"})
    void aLossIsMadeGoodFromALessImportantSlot(String method) {
        Yard yard = joinedBy(
                new Yard(Level.OPEN)
                        .withMarker(
                                "head",
                                0,
                                0,
                                "<Parallel>" + TABLE
                                        + "<Action Type='Formation' Spacing='2' Slots='heavy, ranged, melee' Penalties='50, 5, 5' Method='"
                                        + method + "'/></Parallel>"),
                "sword",
                "grenadier",
                "cannon");
        assertThat(places(yard.tick(60), 3)).containsExactly("0 -2", "0 2", "0 0");
        yard.kill("a2");
        assertThat(places(yard.tick(60), 2)).containsExactly("0 -2", "0 0");
    }

    @Test
    void formationsNestAndALeaderStandsInItsOwn() {
        Yard yard = new Yard(Level.OPEN)
                .withMarker("platoon", 0, 0, "<Action Type='Formation' Shape='Circle' Spacing='10'/>")
                .with(
                        "head",
                        5,
                        5,
                        "<Parallel>" + follow("platoon", 3) + "<Action Type='Formation' Spacing='2'/></Parallel>");
        joinedBy(yard, "", "").tick(150);
        assertThat(roundedSpot(yard, "head")).isEqualTo("10 0");
        assertThat(places(yard, 2)).containsExactlyInAnyOrder("10 2", "10 -2");
    }

    @ParameterizedTest
    @CsvSource({"true, 2.0", "false, 3.0"})
    void thePaceIsTheSlowestOrTheAverage(boolean slowest, String pace) {
        Yard yard = new Yard(Level.OPEN)
                .withMarker("head", 0, 0, "<Log Message='{pace(" + slowest + ")}'/>")
                .with("slow", 0, 0, follow("head", 2))
                .with("quick", 0, 0, follow("head", 4));
        assertThat(yard.tick(2).log).endsWith(pace);
    }

    @Test
    void aSquadCannotBeInsideItself() {
        Yard yard = new Yard(Level.OPEN)
                .with("a", 0, 0, follow("b", 1))
                .with("b", 0, 0, follow("a", 1))
                .tick(1);
        assertThat(List.of(yard.status("a"), yard.status("b"))).containsExactly(Status.RUNNING, Status.FAILURE);
    }

    @Test
    void inALeapfrogTheRearmostMovesAloneToTheNextCoverInRange() {
        Yard yard = new Yard(Level.OPEN)
                .with("a0", 0, 0, follow("head", 5))
                .with("a1", 2, 0, follow("head", 5))
                .withMarker("head", 0, 0, "<Action Type='Leapfrog' To='50, 0' Range='6'/>");
        Stream.of(6, 10, 14, 30).forEach(x -> yard.kit.mark("cover", new Spot(x, 0)));
        List<String> stands = new ArrayList<>();
        do {
            List<String> now = places(yard.tick(1), 2);
            if (Set.of("0 0", "2 0", "6 0", "10 0", "14 0", "30 0").containsAll(now)
                    && !stands.contains(now.toString())) {
                stands.add(now.toString());
            }
        } while (yard.status("head") == Status.RUNNING);
        assertThat(stands).containsSubsequence("[6 0, 2 0]", "[6 0, 10 0]", "[14 0, 10 0]");
        assertThat(places(yard.tick(5), 2)).containsExactly("14 0", "10 0");
    }
}
