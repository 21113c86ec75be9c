package dev.wits.world.steer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.runtime.Status;
import dev.wits.world.Level;
import dev.wits.world.Levels;
import dev.wits.world.Yard;
import dev.wits.world.body.Spot;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SteeringTest {
    @Property(seed = "1", tries = 20)
    void nobodyEndsInsideAWall(@ForAll long seed) {
        Random random = new Random(seed);
        Level level = Levels.random(random, 14, 5);
        Yard yard = new Yard(level);
        List<String> urges = List.of(
                "Type='Roam'",
                "Type='Flock'",
                "Type='Seek' To='7, 7'",
                "Type='Evade' From='7, 7' Distance='99'",
                "Type='Pursue' Whom=\"{entity('a0')}\"");
        for (int i = 0; i < 10; i++) {
            Spot start = Levels.openCell(random, level);
            yard.with(
                    "a" + i,
                    start.x(),
                    start.y(),
                    "<Parallel><Action Type='SetHandling' Acceleration='300'/><Action %s Speed='%d'/><Action Type='AvoidOthers'/></Parallel>"
                            .formatted(urges.get(i % urges.size()), 1 + random.nextInt(40)));
        }
        Set<Spot> visited = new HashSet<>();
        for (int tick = 0; tick < 200; tick++) {
            yard.tick(1);
            IntStream.range(0, 10).forEach(i -> visited.add(yard.spot("a" + i)));
        }
        assertThat(visited).hasSizeGreaterThan(100).noneMatch(yard.kit::isWall);
    }

    @Test
    void arriveSlowsDownAndSeekDoesNot() {
        assertThat(lastStride("Seek")).isGreaterThan(0.25);
        assertThat(lastStride("Arrive")).isLessThan(0.1);
    }

    private static double lastStride(String type) {
        Yard yard = new Yard(Level.OPEN).with("hero", 0, 0, "<Action Type='" + type + "' To='10, 0'/>");
        List<Spot> trail = yard.trail("hero");
        assertThat(yard.status("hero")).isEqualTo(Status.SUCCESS);
        return trail.get(trail.size() - 3).distanceTo(trail.get(trail.size() - 2));
    }

    @Test
    void pursueCatchesSoonerThanSeek() {
        assertThat(ticksToCatch("Type='Pursue' Whom")).isLessThan(ticksToCatch("Type='Seek' To"));
    }

    private static int ticksToCatch(String how) {
        return new Yard(Level.OPEN)
                .with("foe", -10, 10, "<Action Type='MoveTo' To='999, 10' Speed='3'/>")
                .with("hero", 0, 0, "<Action " + how + "=\"{entity('foe')}\" Speed='3.5'/>")
                .trail("hero")
                .size();
    }

    @Test
    void seekingWhatAWallHidesFailsInTheEnd() {
        Yard yard = new Yard(Levels.of("..@..", "..@..", "..@..", "....."))
                .with("hero", 0, 0, "<Action Type='Seek' To='4, 0'/>");
        assertThat(yard.finish("hero")).isEqualTo(Status.FAILURE);
    }

    @Test
    void twoWhoMeetHeadOnPassEachOther() {
        String cross =
                "<Parallel Succeed='Any'><Action Type='Arrive' To='%d, 0'/><Action Type='AvoidOthers'/></Parallel>";
        Yard yard = new Yard(Level.OPEN).with("a", 0, 0, cross.formatted(10)).with("b", 10, 0, cross.formatted(0));
        for (int tick = 0; tick < 70; tick++) {
            assertThat(yard.tick(1).spot("a").distanceTo(yard.spot("b"))).isGreaterThan(0.7);
        }
        assertThat(yard.spot("a").x()).isGreaterThan(9);
    }

    @Test
    void aFlockComesToGoOneWay() {
        Yard yard = new Yard(Level.OPEN);
        for (int i = 0; i < 6; i++) {
            yard.with("a" + i, i % 3, i % 2, "<Action Type='Flock'/>")
                    .dot("a" + i)
                    .turnTo(30 * i);
        }
        yard.tick(150);
        assertThat(IntStream.range(1, 6).mapToObj(i -> yard.dot("a" + i))).allSatisfy(bird -> {
            assertThat(Math.IEEEremainder(bird.facing() - yard.dot("a0").facing(), 360))
                    .isBetween(-25.0, 25.0);
            assertThat(bird.spot().distanceTo(yard.spot("a0"))).isBetween(0.5, 6.0);
        });
    }

    @ParameterizedTest
    @CsvSource({"false, true", "true, false"})
    void aRacingLineCutsTheCorner(boolean racing, boolean touchesIt) {
        Yard yard = new Yard(Level.OPEN)
                .with("hero", 0, 0, "<Action Type='FollowRoute' Route='lap' Racing='" + racing + "'/>");
        List.of(new Spot(0, 0), new Spot(20, 0), new Spot(20, 20)).forEach(spot -> yard.kit.mark("lap", spot));
        assertThat(yard.trail("hero").stream().anyMatch(spot -> spot.distanceTo(new Spot(20, 0)) < 1.5))
                .isEqualTo(touchesIt);
        assertThat(yard.status("hero")).isEqualTo(Status.SUCCESS);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "1, true"})
    void equalPrioritiesBlendAndAHigherOneWins(int priority, boolean wins) {
        Yard yard = new Yard(Level.OPEN).with("hero", 0, 0, """
                <Parallel><Action Type='Seek' To='99, 0' Speed='50' Priority='%d'/><Action Type='Seek' To='0, 99' Speed='50'/></Parallel>""".formatted(priority));
        assertThat(new Spot(0, 0).headingTo(yard.tick(10).spot("hero"))).isCloseTo(wins ? 0 : 45, within(0.01));
    }
}
