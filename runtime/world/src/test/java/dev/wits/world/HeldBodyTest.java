package dev.wits.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Body;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.observe.NodeObserver;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An action with a goal fails when the game holds its body, and only then. */
class HeldBodyTest {
    private static final Spot START = new Spot(10, 10);

    static Stream<String> goers() {
        return Stream.of(
                "Type='MoveTo' To='20, 10'",
                "Type='MoveToMarker' Marker='far'",
                "Type='Wander'",
                "Type='Flee' From='9, 10'",
                "Type='Dodge' From='5, 10'",
                "Type='Surround' Whom=\"{entity('player')}\"",
                "Type='Seek' To='20, 10'",
                "Type='Arrive' To='20, 10'",
                "Type='Pursue' Whom=\"{entity('player')}\"",
                "Type='FollowRoute' Route='far'");
    }

    private static Game game(String action) {
        Game game = new Game("<Action " + action + "/>");
        game.simulation.add(new Game.Player(20, 10));
        game.kit.mark("far", new Spot(20, 10));
        game.kit.mark("far", new Spot(20, 15));
        return game;
    }

    @ParameterizedTest
    @MethodSource("goers")
    void failsWhenTheGameIgnoresItsMoves(String action) {
        for (double seconds : new double[] {0.05, 6}) {
            Game game = game(action);
            game.physics = (from, to) -> from;
            List<String> reasons = new ArrayList<>();
            ((LiveSimulation) game.simulation).observers().add(new NodeObserver() {
                @Override
                public void excused(LiveAgent agent, String reason) {
                    reasons.add(reason);
                }
            });
            assertThat(game.finish(seconds)).isEqualTo(Status.FAILURE);
            assertThat(reasons).singleElement().asString().containsAnyOf("It is stuck", "It got no nearer");
        }
    }

    @ParameterizedTest
    @MethodSource("goers")
    void failsWhenTheGamePutsItBackOrShakesIt(String action) {
        Random random = new Random(1);
        for (double shake : new double[] {0, 0.3}) {
            Game game = game(action);
            Runnable putBack = () -> game.body.spot = START.ahead(360 * random.nextDouble(), shake);
            assertThat(game.finish(0.05, putBack)).isEqualTo(Status.FAILURE);
        }
    }

    @ParameterizedTest
    @MethodSource("goers")
    void arrivesWhenTheGameSlowsIt(String action) {
        Game game = game(action);
        game.physics = (from, to) -> from.towards(to, from.distanceTo(to) / 4);
        assertThat(game.finish(0.1)).isEqualTo(Status.SUCCESS);
    }

    @ParameterizedTest
    @MethodSource("goers")
    void arrivesWhenTheGameMovesItAfterTheTick(String action) {
        Game game = game(action);
        Spot[] wanted = {START};
        game.physics = (from, to) -> {
            wanted[0] = to;
            return from;
        };
        assertThat(game.finish(0.1, () -> game.body.spot = wanted[0])).isEqualTo(Status.SUCCESS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MoveTo", "Arrive"})
    void failsWhenItSlidesAlongAWallOfTheGames(String type) {
        Game game = game("Type='" + type + "' To='20, 20'");
        game.physics = (from, to) -> new Spot(Math.min(12, to.x()), to.y());
        assertThat(game.finish(0.05)).isEqualTo(Status.FAILURE);
    }

    @Test
    void failsWhenItSlidesToAndFroAlongAFenceAfterSomeoneWhoPaces() {
        Game game = new Game("<Action Type='MoveTo' To=\"{entity('player')}\"/>");
        Game.Player player = new Game.Player(30, 10);
        game.simulation.add(player);
        game.physics = (from, to) -> new Spot(Math.min(12, to.x()), to.y());
        Runnable pace = () -> player.spot = new Spot(30, 10 + 3 * Math.sin(game.simulation.time()));
        assertThat(game.finish(0.05, pace)).isEqualTo(Status.FAILURE);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.5, 1})
    void steersAtFullSpeedInLongTicksWhenTheGameMovesItAfterTheTick(double seconds) {
        Game game = game("Type='Arrive' To='37, 10' Speed='3'");
        Spot[] wanted = {START};
        game.physics = (from, to) -> {
            wanted[0] = to;
            return from;
        };
        assertThat(game.finish(seconds, () -> game.body.spot = wanted[0])).isEqualTo(Status.SUCCESS);
        assertThat(game.simulation.time()).isBetween(9.0, 13.0);
    }

    @Test
    void aBodyMayGiveNullForNoSide() {
        Game game = new Game("<Action Type='FindEnemy' Into='{found}'/>");
        game.simulation.add(new Body() {
            @Override
            public String side() {
                return null;
            }
        });
        assertThat(game.finish(0.1)).isEqualTo(Status.FAILURE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MoveTo", "Seek"})
    void goesOnAtACrawl(String type) {
        assertThat(game("Type='" + type + "' To='20, 10' Speed='0.005'").finish(0.1))
                .isEqualTo(Status.RUNNING);
    }

    @ParameterizedTest
    @CsvSource({
        "Type='MoveTo' To, RUNNING",
        "Type='Seek' To, FAILURE",
        "Type='Pursue' Whom, FAILURE",
        "Type='Pursue' Patience='0s' Whom, RUNNING"
    })
    void onlyPatienceGivesUpOnATargetThatIsFaster(String action, Status result) {
        Game game = new Game(Level.OPEN, kit -> kit, "<Action " + action + "=\"{entity('player')}\"/>");
        Game.Player player = new Game.Player(15, 10);
        game.simulation.add(player);
        assertThat(game.finish(0.1, () -> player.spot = player.spot.ahead(20, 0.4)))
                .isEqualTo(result);
    }

    @Test
    void waitsForItsPathAndTakesALongDetour() {
        Level walled = Level.of(40, 40, (x, y) -> x == 11 && y < 38 ? Double.POSITIVE_INFINITY : 1);
        Game game = new Game(walled, kit -> kit, "<Action Type='MoveTo' To='12, 10'/>");
        game.kit.pathBudget(5);
        assertThat(game.finish(0.1)).isEqualTo(Status.SUCCESS);
        assertThat(game.simulation.time()).isGreaterThan(25);
    }

    @Test
    void goesOnAfterAKnockBackwards() {
        Game game = game("Type='MoveTo' To='38, 10' Speed='2'");
        Runnable knock = () -> game.body.spot = game.simulation.ticks() == 120 ? new Spot(1, 10) : game.body.spot;
        assertThat(game.finish(0.1, knock)).isEqualTo(Status.SUCCESS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void keepingASlotFailsOnlyFarFromIt(boolean held) {
        Yard yard = new Yard(Level.OPEN)
                .withMarker("squad", 20, 10, "<Action Type='Formation'/>")
                .with("hero", 10, 10, """
                        <Parallel><Action Type='Join' Squad="{entity('squad')}"/><Action Type='KeepSlot'/></Parallel>""");
        Spot pin = held ? START : yard.tick(100).spot("hero").ahead(0, 0.4);
        List<Status> statuses = new ArrayList<>();
        for (int tick = 0; tick < 150; tick++) {
            yard.dot("hero").moveTo(pin.x(), pin.y());
            statuses.add(yard.tick(1).status("hero"));
        }
        assertThat(statuses.contains(Status.FAILURE)).isEqualTo(held);
    }
}
