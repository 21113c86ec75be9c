package dev.wits.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Ballistics;
import dev.wits.world.geometry.Vector2;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FightingTest {
    @Property(seed = "1", tries = 200)
    void leadAgreesWithTheClosedForm(@ForAll long seed) {
        Random random = new Random(seed);
        Spot target = new Spot(random.nextDouble(-20, 20), random.nextDouble(-20, 20));
        Vector2 velocity = new Vector2(random.nextDouble(-5, 5), random.nextDouble(-5, 5));
        double speed = random.nextDouble(8, 30);
        double a = velocity.dot(velocity) - speed * speed;
        double b = 2 * (target.x() * velocity.x() + target.y() * velocity.y());
        double c = target.x() * target.x() + target.y() * target.y();
        double seconds = (-b - Math.sqrt(b * b - 4 * a * c)) / (2 * a);
        assertThat(Ballistics.intercept(new Spot(0, 0), target, velocity.from(new Spot(0, 0)), speed)
                        .distanceTo(velocity.times(seconds).from(target)))
                .isLessThan(1e-9);
    }

    @ParameterizedTest
    @CsvSource({"5, 6", "3, 0", "1, 0"})
    void aRunnerIsLedUnlessNoShotCouldCatchIt(double shotSpeed, double ahead) {
        Yard yard = new Yard(Level.OPEN)
                .with("foe", 8, -0.6, "<Action Type='MoveTo' To='8, 99' Speed='3'/>")
                .with("hero", 0, -1e-9, "<Log Message=\"{intercept(entity('foe'), " + shotSpeed + ").position.y}\"/>");
        assertThat(Double.parseDouble(yard.tick(2).log.get(1))).isCloseTo(ahead, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"false, 15.0", "true, 75.0"})
    void aLobAtHalfItsRangeGoesAtFifteenOrSeventyFiveDegrees(boolean high, double pitch) {
        String lob = "<Action Type='Lob' Speed='10' Gravity='10' High='" + high + "' Pitch='{number}' At=";
        Yard yard = new Yard(Level.OPEN)
                .with(
                        "hero",
                        0,
                        0,
                        "<Sequence><Invert>" + lob + "'10.1, 0'/></Invert>" + lob
                                + "'5, 0'/><Log Message='{number}'/></Sequence>");
        assertThat(Double.parseDouble(yard.tick(1).log.get(0))).isCloseTo(pitch, within(1e-6));
    }

    @Test
    void aDodgeGoesToTheSideThatHasRoom() {
        Yard yard = new Yard(Levels.field(5)).with("hero", 2, 0, "<Action Type='Dodge' From='0, 0' Distance='2'/>");
        assertThat(yard.finish("hero")).isEqualTo(Status.SUCCESS);
        assertThat(yard.spot("hero").distanceTo(new Spot(2, 2))).isLessThan(1e-6);
    }

    @Property(seed = "1", tries = 30)
    void sixAttackersTouchTheTargetAndNotEachOtherAndASeventhFails(@ForAll long seed) {
        Random random = new Random(seed);
        Yard yard = new Yard(Levels.field(21)).with("foe", 10, 10);
        for (int i = 0; i < 7; i++) {
            yard.with(
                    "a" + i,
                    random.nextDouble(20),
                    random.nextDouble(20),
                    "<Action Type='Surround' Whom=\"{entity('foe')}\"/>");
        }
        assertThat(yard.tick(100).status("a6")).isEqualTo(Status.FAILURE);
        for (int i = 0; i < 6; i++) {
            assertThat(yard.spot("a" + i).distanceTo(yard.spot("foe"))).isCloseTo(0.8, within(1e-6));
            for (int other = 0; other < i; other++) {
                assertThat(yard.spot("a" + i).distanceTo(yard.spot("a" + other)))
                        .isGreaterThan(0.8 - 1e-5);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"9, false, 1.1", "9, true, 0.4", "2, false, 4.1"})
    void anAnimationIsRefusedForAWhileAndForLongerNearby(double distance, boolean reaction, double allowedAt) {
        String vary = "<Action Type='Vary' Animation='wince' Reaction='" + reaction + "'/>";
        Yard yard = new Yard(Level.OPEN)
                .with("a", 0, 0, "<Once>" + vary + "</Once>")
                .with("b", distance, 0, "<Sequence>" + vary + "<Log Message='{time}'/></Sequence>");
        assertThat(Double.parseDouble(yard.tick(50).log.get(0))).isCloseTo(allowedAt, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"32, FAILURE", "33, SUCCESS"})
    void theLogHoldsThirtyTwoAnimations(int played, Status firstAgain) {
        String all = IntStream.rangeClosed(0, played)
                .mapToObj(i -> "<Action Type='Vary' Animation='" + i % played + "'/>")
                .collect(Collectors.joining());
        assertThat(new Yard(Level.OPEN)
                        .with("a", 0, 0, "<Sequence>" + all + "</Sequence>")
                        .finish("a"))
                .isEqualTo(firstAgain);
    }
}
