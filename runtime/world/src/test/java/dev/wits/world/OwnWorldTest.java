package dev.wits.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.World;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The kit believes the simulation about who is there, and the game's world about whatever that overrides. */
class OwnWorldTest {
    private static final String PICK = """
            <Pick Into='found'><Target Type='EntityPicker'><Filters>
              <Filter Type='Geometry' Radius='6'/><Filter Type='Side' Side='Red'/></Filters></Target></Pick>""";

    private static final String FIND = "<Action Type='FindEnemy' Into='{found}'/>";

    private static String recalled(String sensor) {
        return "<Parallel Succeed='Any'><Action %s/><Sequence><Wait Duration='1s'/><Action Type='Recall' Into='{found}'/></Sequence></Parallel>"
                .formatted(sensor);
    }

    static Stream<String> waysToFind() {
        return Stream.of(PICK, FIND, recalled("Type='See'"), recalled("Type='Smell' Radius='6'"));
    }

    static Stream<String> waysToSee() {
        return Stream.of(
                FIND,
                recalled("Type='See'"),
                "<Condition Type='CanSee' What=\"{entity('player')}\"/>",
                "<Condition That=\"!wallBetween(self, entity('player'))\"/>");
    }

    private static KitWorld seeing(Kit kit, boolean anything) {
        return new KitWorld() {
            @Override
            public Kit kit() {
                return kit;
            }

            @Override
            public boolean lineOfSight(Target from, Target to) {
                kit.near(0, 0, 99, entity -> {});
                return anything;
            }
        };
    }

    @ParameterizedTest
    @MethodSource("waysToSee")
    void sightIsTheGamesWhateverTheWalls(String node) {
        Level walled = Level.of(40, 40, (x, y) -> x == 12 ? Double.POSITIVE_INFINITY : 1);
        Game glass = new Game(walled, kit -> seeing(kit, true), node);
        Game fog = new Game(Levels.field(40), kit -> seeing(kit, false), node);
        glass.simulation.add(new Game.Player(14, 10));
        fog.simulation.add(new Game.Player(14, 10));
        assertThat(glass.finish(0.1)).isEqualTo(Status.SUCCESS);
        assertThat(fog.finish(0.1)).isEqualTo(Status.FAILURE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPlaceIsUnseenAndNotWorthADetourInFog(boolean clear) {
        Game picking = new Game(Levels.field(40), kit -> seeing(kit, clear), """
                <Pick Into='found'><Target Type='EntityPicker'><Filters><Filter Type='Unseen'/></Filters></Target></Pick>""");
        picking.simulation.add(new Game.Player(14, 10));
        assertThat(picking.tick(0.1)).isEqualTo(clear ? Status.FAILURE : Status.SUCCESS);

        Game sneaking = new Game(Levels.field(40), kit -> seeing(kit, clear), """
                <Action Type='MoveTo' To='34, 10' HideFrom="{entity('player')}" Exposure='50'/>""");
        sneaking.simulation.add(new Game.Player(22, 14));
        List<Double> ys = new ArrayList<>();
        sneaking.finish(0.1, () -> ys.add(sneaking.body.y()));
        assertThat(ys.stream().anyMatch(y -> y < 6)).isEqualTo(clear);
    }

    @ParameterizedTest
    @MethodSource("waysToFind")
    void aPlainBodyIsFoundAfterItMovesAndChangesSide(String node) {
        Game game = new Game(node);
        assertThat(game.finish(0.1)).isEqualTo(Status.FAILURE);
        Game.Player player = new Game.Player(35, 35);
        player.side = "Blue";
        game.simulation.add(player);
        assertThat(game.finish(0.1)).isEqualTo(Status.FAILURE);
        player.spot = new Spot(14, 10);
        player.side = "Red";
        assertThat(game.finish(0.1)).isEqualTo(Status.SUCCESS);
    }

    @ParameterizedTest
    @MethodSource("waysToFind")
    void whoeverTheGamesNearLeavesOutIsNotFound(String node) {
        Function<Kit, World> hiding = kit -> new KitWorld() {
            @Override
            public Kit kit() {
                return kit;
            }

            @Override
            public boolean near(double x, double y, double radius, Consumer<Entity> found) {
                return kit.near(x, y, radius, entity -> {
                    if (entity.body().x() != 14) {
                        found.accept(entity);
                    }
                });
            }
        };
        Game game = new Game(Levels.field(40), hiding, node);
        Game.Player player = new Game.Player(14, 10);
        game.simulation.add(player);
        assertThat(game.finish(0.1)).isEqualTo(Status.FAILURE);
        player.spot = new Spot(13, 10);
        assertThat(game.finish(0.1)).isEqualTo(Status.SUCCESS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Type='MoveToMarker' Marker='exit'", "Type='FollowRoute' Route='exit'"})
    void markersAreTheGames(String action) {
        Function<Kit, World> marking = kit -> new KitWorld() {
            @Override
            public Kit kit() {
                return kit;
            }

            @Override
            public void markers(String name, Places found) {
                found.add(20, 15, 0);
            }
        };
        Game game = new Game(Levels.field(40), marking, "<Action " + action + "/>");
        game.kit.mark("exit", new Spot(2, 2));
        assertThat(game.finish(0.1)).isEqualTo(Status.SUCCESS);
        assertThat(game.body.spot.distanceTo(new Spot(20, 15))).isLessThan(0.5);
    }

    @Test
    void restoredBodiesAreFound() {
        Game game = new Game(FIND);
        game.simulation.add(new Game.Player(14, 10));
        Kit kit = new Kit(Levels.field(40));
        Simulation later = game.library.simulate(kit, 1);
        later.restore(game.simulation.save(), (id, name) -> name.isEmpty() ? game.body : new Game.Player(14, 10));
        kit.tick(later, 0.1);
        assertThat(later.agents().get(0).status()).isEqualTo(Status.SUCCESS);
    }

    @Test
    void eachBodyIsThereOnceUntilItIsRemoved() {
        Game game = new Game(FIND);
        Entity player = game.simulation.add(new Game.Player(14, 10));
        game.kit.add(player);
        game.kit.add(player);
        assertThat(everyone(game)).containsExactlyInAnyOrder(game.hero.entity(), player);
        game.kit.remove(player);
        assertThat(game.tick(0.1)).isEqualTo(Status.FAILURE);
        game.kit.add(player);
        assertThat(game.tick(0.1)).isEqualTo(Status.SUCCESS);
        game.simulation.remove(player);
        game.simulation.spawn("Hero");
        assertThat(everyone(game)).containsExactly(game.hero.entity());
    }

    private static List<Entity> everyone(Game game) {
        List<Entity> found = new ArrayList<>();
        game.kit.near(0, 0, 99, found::add);
        return found;
    }

    @Test
    void aPropDoesNotHoldADoorOpen() {
        Game game = new Game(FIND);
        Game.Player thing = new Game.Player(20, 20);
        game.simulation.add(thing);
        game.kit.mark("gate", thing.spot);
        assertThat(game.kit.setLocked("gate", true)).isFalse();
        thing.side = "";
        game.tick(0.1);
        assertThat(game.kit.setLocked("gate", true)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"MoveTo", "Seek"})
    void movingAPlainBodyIsAFault(String type) {
        Game game = new Game("<Action Type='" + type + "' To='20, 10'/>");
        game.simulation.spawn("Hero", new Game.Player(5, 5));
        game.kit.tick(game.simulation, 0.1);
        assertThat(game.faults).singleElement().asString().contains("must implement Walker");
    }

    @Test
    void withoutTheKitsTickPickersAreRightAndTheKitsNodesFault() {
        Game picking = new Game(PICK);
        Game.Player player = new Game.Player(35, 35);
        picking.simulation.add(player);
        picking.simulation.tick(0.1);
        player.spot = new Spot(14, 10);
        picking.simulation.tick(0.1);
        assertThat(picking.hero.status()).isEqualTo(Status.SUCCESS);

        Game looking = new Game(FIND);
        looking.simulation.tick(0.1);
        assertThat(looking.faults).singleElement().asString().contains("Kit.tick");
    }
}
