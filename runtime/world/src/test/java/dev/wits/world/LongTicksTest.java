package dev.wits.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies arrive and stay put however long a tick is, and however seldom their agents think. */
class LongTicksTest {
    private static final Spot GOAL = new Spot(26.4, 17);

    /** Each is the seconds of a tick, and those between thoughts. */
    private static final double[][] PACES = {{0.3, 0}, {1, 0}, {2.7, 0}, {6, 0}, {0.02, 1}, {0.05, 6}, {1, 3}};

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Type='Arrive' To='26.4, 17'",
                "Type='Arrive' To='26.4, 17' Within='0'",
                "Type='Seek' To='26.4, 17'",
                "Type='Seek' To='26.4, 17' Speed='30' Within='0.1'",
                "Type='Pursue' Whom=\"{entity('player')}\"",
                "Type='FollowRoute' Route='way'",
                "Type='FollowRoute' Route='way' Speed='12'",
                "Type='MoveTo' To='26.4, 17'"
            })
    void arrivesAndStays(String action) {
        for (double[] pace : PACES) {
            Game game = new Game("<Action " + action + "/>");
            game.simulation.add(new Game.Player(GOAL.x(), GOAL.y()));
            Stream.of(new Spot(10, 10), new Spot(10, 25), new Spot(26, 25), GOAL)
                    .forEach(spot -> game.kit.mark("way", spot));
            game.hero.tickEvery(pace[1]);
            assertThat(game.finish(pace[0], () -> game.kit.tick(game.simulation, 0)))
                    .as("ticks of %s s, thinking every %s s", pace[0], pace[1])
                    .isEqualTo(Status.SUCCESS);
            assertThat(game.body.spot.distanceTo(GOAL)).isLessThan(1.3);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Type='Seek' To", "Type='Arrive' Within='1' To", "Type='Pursue' Whom"})
    void catchesASlowerTarget(String action) {
        for (double[] pace : PACES) {
            Game game = new Game(Level.OPEN, kit -> kit, "<Action " + action + "=\"{entity('player')}\"/>");
            Game.Player player = new Game.Player(20, 10);
            game.simulation.add(player);
            game.hero.tickEvery(pace[1]);
            assertThat(game.finish(pace[0], () -> player.spot = player.spot.ahead(70, pace[0])))
                    .as("ticks of %s s, thinking every %s s", pace[0], pace[1])
                    .isEqualTo(Status.SUCCESS);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Type='Roam' Speed='20'",
                "Type='Seek' To='1, 1' Speed='20'",
                "Type='Evade' From='9, 9' Distance='99'",
                "Type='Wander'"
            })
    void noMoveCrossesAWall(String action) {
        Random random = new Random(3);
        Level level = Levels.random(random, 20, 7);
        Game game = new Game(level, kit -> kit, "<Action " + action + "/>");
        game.body.spot = Levels.openCell(random, level);
        List<Boolean> clear = new ArrayList<>();
        game.physics = (from, to) -> {
            clear.add(game.kit.lineOfSight(from, to));
            return to;
        };
        for (int tick = 0; tick < 40; tick++) {
            game.tick(tick % 4 == 0 ? 0 : 5 * random.nextDouble());
        }
        assertThat(clear).containsOnly(true);
    }

    @Test
    void aFormationSettles() {
        Yard yard = new Yard(Level.OPEN).withMarker("squad", 0, 0, """
                <Parallel><Action Type='Formation'/>
                  <Sequence><Action Type='Arrive' To='20, 0'/><Wait Duration='999s'/></Sequence></Parallel>""");
        for (String name : List.of("a", "b")) {
            yard.with(name, -3, 0, """
                    <Parallel><Action Type='Join' Squad="{entity('squad')}"/><Action Type='KeepSlot'/></Parallel>""");
        }
        Spot settled = yard.tick(10, 3).spot("a");
        assertThat(settled.distanceTo(new Spot(20, 0))).isLessThan(1.5);
        assertThat(yard.tick(3, 3).spot("a")).isEqualTo(settled);
    }

    @Test
    void aSensorIsNotBlindAfterALongTick() {
        Game game = new Game("<Parallel Restart='true'><Action Type='See'/>"
                + "<Log Message=\"{confidence(entity('player'))}\"/></Parallel>");
        game.tick(2);
        game.simulation.add(new Game.Player(14, 10));

        game.tick(0.1);
        game.tick(0.1);

        assertThat(game.log).endsWith("1.0");
    }
}
