package dev.wits.world.ground;

import static dev.wits.world.ground.Site.FRAME;
import static dev.wits.world.ground.Site.place;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Entity;
import dev.wits.runtime.Status;
import dev.wits.runtime.Up;
import dev.wits.runtime.Vector;
import dev.wits.world.Level;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Movement;
import dev.wits.world.body.Navigation;
import dev.wits.world.body.PathPoint;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that finds paths or moves bodies itself. */
class OwnSystemsTest {
    private static final String GO = "<Action Type='MoveTo' To='@(10,0,0)'/>";
    private static final String CHASE = "<Action Type='MoveTo' To=\"{entity('foe')}\" Within='1.5m'/>";

    /** A character controller that takes a while to reach the velocity that it was last given, after the kit's tick. */
    private static final class Controller implements Movement {
        final Site site;
        final List<Spot> asked = new ArrayList<>();
        Spot velocity = new Spot(0, 0);
        double fence = Double.POSITIVE_INFINITY;

        Controller(Site site) {
            this.site = site;
            site.kit.movement(this);
            site.hero().physics = (from, to) -> {
                throw new AssertionError("The kit moved the body itself");
            };
        }

        @Override
        public void walk(Entity walker, double x, double y, double z, double seconds) {
            asked.add(FRAME.toKit(x, y, z));
        }

        Status finish() {
            for (int i = 0; i < 1200 && site.agent().status() == Status.RUNNING; i++) {
                int before = asked.size();
                site.tick(1);
                assertThat(asked.size() - before).isLessThanOrEqualTo(1);
                Spot wanted = asked.isEmpty() ? velocity : asked.get(asked.size() - 1);
                velocity = velocity.towards(wanted, 0.3 * velocity.distanceTo(wanted));
                Spot at = site.hero().at;
                site.hero().at = new Spot(
                        Math.min(fence, at.x() + velocity.x() * Site.TICK), at.y() + velocity.y() * Site.TICK, at.z());
            }
            assertThat(site.faults).isEmpty();
            return site.agent().status();
        }
    }

    private static void moveAtOnce(Site site) {
        site.kit.movement((walker, x, y, z, seconds) -> {
            Site.Person person = (Site.Person) walker.body();
            Spot step = FRAME.toKit(x * seconds, y * seconds, z * seconds);
            person.at = new Spot(person.at.x() + step.x(), person.at.y() + step.y(), person.at.z());
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"MoveTo", "Arrive"})
    void aControllerIsAskedForVelocitiesAndAtLastForNone(String type) {
        Site site = new Site(Site.ROOMS, "<Action Type='" + type + "' To='@(10,4,0)'/>").heroAt(2, 2, 0);
        Controller controller = new Controller(site);

        assertThat(controller.finish()).isEqualTo(Status.SUCCESS);
        assertThat(site.hero().at.distanceTo(new Spot(10, 4, 0))).isLessThan(0.25);
        site.tick(20);
        assertThat(controller.asked)
                .allMatch(velocity -> velocity.z() == 0 && velocity.distanceTo(new Spot(0, 0)) < 3.001)
                .endsWith(new Spot(0, 0))
                .containsOnlyOnce(new Spot(0, 0));
    }

    @ParameterizedTest
    @CsvSource({"MoveTo, 0", "MoveTo, 1", "Arrive, 0"})
    void aBodyThatItsControllerHoldsBackIsStuck(String type, double thinkEvery) {
        Site site = new Site(Level.OPEN, "<Action Type='" + type + "' To='@(10,3,0)'/>").heroAt(0, 0, 0);
        site.agent().tickEvery(thinkEvery);
        Controller controller = new Controller(site);
        controller.fence = 4;

        assertThat(controller.finish()).isEqualTo(Status.FAILURE);
        assertThat(site.simulation.time()).isBetween(5.0, 15.0);
    }

    @Test
    void aWalkAndSteeringBesideItMakeOneVelocity() {
        Site site = new Site(Level.OPEN, "<Parallel Succeed='Any'><Action Type='AvoidOthers'/>" + GO + "</Parallel>")
                .heroAt(0, 0, 0)
                .with("other", "", 5, 0.1, 0);
        Controller controller = new Controller(site);

        assertThat(controller.finish()).isEqualTo(Status.SUCCESS);
        assertThat(controller.asked).anyMatch(velocity -> velocity.y() < -0.3 && velocity.x() > 1);
    }

    @Test
    void aDrivenBodyIsCarriedOverAJumpAndGoesOnExactlyFromAnyTick() {
        Site.assertGoesOnExactly(
                () -> new Site(
                                Site.HOUSE_WITH_JUMPS,
                                "<Sequence><Action Type='MoveTo' To='@(8,8,0)'/><Log Message='done'/></Sequence>")
                        .heroAt(11, 8, 3),
                OwnSystemsTest::moveAtOnce,
                60);
    }

    @Test
    void theKitWaitsForTheGamesPathAndFollowsItsCornersAndLinks() {
        Site site = new Site(Level.OPEN, GO).heroAt(0, 0, 0);
        CompletableFuture<List<PathPoint>> path = new CompletableFuture<>();
        List<Vector> ends = new ArrayList<>();
        site.kit.navigation((walker, from, to) -> {
            ends.addAll(List.of(from, to));
            return path;
        });

        assertThat(site.tick(200).hero().at).isEqualTo(new Spot(0, 0, 0));
        path.complete(List.of(
                new PathPoint(place(0, 0, 0)),
                new PathPoint(place(4, 4, 1)),
                new PathPoint(place(6, 4, 1), LinkKind.JUMP_ACROSS, 1),
                new PathPoint(place(10, 0, 0))));
        List<Spot> trail = site.trail();

        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
        assertThat(ends).containsExactly(Vector.of(0, 0, 0), Vector.of(1000, 0, 0));
        assertThat(trail.stream().mapToDouble(Spot::z).max().orElseThrow()).isBetween(2.2, 2.25);
        assertThat(trail)
                .anyMatch(at -> at.distanceTo(new Spot(2, 2, 0.5)) < 0.1)
                .endsWith(new Spot(10, 0, 0));
    }

    @Test
    void anAbortCancelsTheRequestAndARestoredWalkAsksAgain() {
        List<CompletableFuture<List<PathPoint>>> asked = new ArrayList<>();
        Consumer<Site> slow = site -> site.kit.navigation((walker, from, to) -> {
            asked.add(new CompletableFuture<>());
            return asked.get(asked.size() - 1);
        });
        Site site = new Site(Level.OPEN, GO).heroAt(0, 0, 0);
        slow.accept(site);
        Site twin = site.tick(2).restored(slow).tick(1);
        site.agent().despawn();
        asked.get(1).complete(List.of(new PathPoint(place(10, 0, 0))));

        assertThat(asked.get(0)).isCancelled();
        assertThat(twin.finish()).isEqualTo(Status.SUCCESS);
    }

    @Test
    void aChaseKeepsItsSpeedWhileAnswersAreLate() {
        Site site = new Site(Level.OPEN, CHASE).heroAt(0, 0, 0).with("foe", "", 6, 0, 0);
        Map<Long, Runnable> due = new HashMap<>();
        site.kit.navigation((walker, from, to) -> {
            CompletableFuture<List<PathPoint>> path = new CompletableFuture<>();
            due.put(site.simulation.ticks() + 5, () -> path.complete(List.of(new PathPoint(from), new PathPoint(to))));
            return path;
        });
        moveAtOnce(site);
        while (site.agent().status() == Status.RUNNING && site.simulation.time() < 20) {
            site.people.get("foe").at = site.people.get("foe").at.ahead(0, 2 * Site.TICK);
            due.getOrDefault(site.tick(1).simulation.ticks(), () -> {}).run();
        }

        assertThat(site.agent().status()).isEqualTo(Status.SUCCESS);
        assertThat(site.simulation.time()).isLessThan(8);
    }

    @Test
    void ofSeveralMarkersItTakesTheOneWithTheShortestOfTheGamesPaths() {
        Site site = new Site(Level.OPEN, "<Action Type='MoveToMarker' Marker='exit'/>").heroAt(0, 0, 0);
        List.of(place(1, 0, 0), place(2, 0, 0), place(5, 0, 0)).forEach(at -> site.kit.mark("exit", at));
        site.kit.navigation((walker, from, to) -> completedFuture(
                to.x() == 100
                        ? List.of()
                        : List.of(new PathPoint(place(0, to.x() == 200 ? 9 : 1, 0)), new PathPoint(to))));

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
        assertThat(site.hero().at).isEqualTo(new Spot(5, 0, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Action Type='MoveTo' To='@(9,0,0)'/> | no such tile
            <Condition Type='CanReach' To='@(9,0,0)'/> | must override pathLength
            <Action Type='MoveTo' To='@(9,0,0)' FriendlyFire='1'/> | finds its own paths
            """)
    void whatTheGameCannotAnswerIsAFault(String node, String message) {
        Site site = new Site(Level.OPEN, node).heroAt(0, 0, 0);
        site.kit.navigation(
                (walker, from, to) -> CompletableFuture.failedFuture(new IllegalStateException("no such tile")));

        assertThat(site.tick(1).faults).singleElement().asString().contains(message);
    }

    @Test
    void questionsAndWanderingGoByTheGamesLengths() {
        Site site = new Site(Level.OPEN, """
                        <Sequence><Invert><Condition Type='CanReach' To='@(-3,0,0)'/></Invert>
                          <Repeat Count='10'><Action Type='Wander' Radius='3m'/></Repeat></Sequence>""").heroAt(0, 0, 0);
        site.kit.navigation(new Navigation() {
            @Override
            public CompletionStage<List<PathPoint>> findPath(Entity walker, Vector from, Vector to) {
                return completedFuture(List.of(new PathPoint(to)));
            }

            @Override
            public double pathLength(Entity walker, Vector from, Vector to) {
                return to.x() > from.x() ? Up.Y.groundDistance(from, to) : Double.POSITIVE_INFINITY;
            }
        });

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
        assertThat(site.hero().at.x()).isGreaterThanOrEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0, FAILURE", "3, 0, 0, FAILURE", "10, -3, 0, FAILURE", "9.3, 0, 0, SUCCESS", "6, 0, 5, SUCCESS"})
    void aPathSucceedsOnlyIfItEndsAtItsGoalOrNearEnough(double x, double z, double within, Status expected) {
        Site site =
                new Site(Level.OPEN, "<Action Type='MoveTo' To='@(10,0,0)' Within='" + within + "m'/>").heroAt(0, 0, 0);
        site.kit.navigation((walker, from, to) -> completedFuture(List.of(new PathPoint(place(x, 0, z)))));

        assertThat(site.finish()).isEqualTo(expected);
        assertThat(site.simulation.time()).isLessThan(4);
    }

    @Test
    void aWholePathToOneMarkerIsTakenBeforeAShortPartOfAnother() {
        Site site = new Site(Level.OPEN, "<Action Type='MoveToMarker' Marker='exit'/>").heroAt(0, 0, 0);
        List.of(place(-4, 0, 0), place(5, 0, 0)).forEach(at -> site.kit.mark("exit", at));
        site.kit.navigation((walker, from, to) -> completedFuture(List.of(new PathPoint(to.x() < 0 ? from : to))));

        assertThat(site.finish()).isEqualTo(Status.SUCCESS);
        assertThat(site.hero().at).isEqualTo(new Spot(5, 0, 0));
    }

    @Test
    void aNullPathIsAFaultThatSaysWhatToGive() {
        Site site = new Site(Level.OPEN, GO).heroAt(0, 0, 0);
        site.kit.navigation((walker, from, to) -> completedFuture(null));

        assertThat(site.tick(1).faults)
                .singleElement()
                .asString()
                .contains("failed: its path is null; give an empty list");
    }

    @Test
    void aBodyThatIsDespawnedIsStoppedOnce() {
        Site site = new Site(Level.OPEN, GO).heroAt(0, 0, 0);
        Controller controller = new Controller(site);
        site.tick(3).agent().despawn();
        site.tick(3);

        assertThat(controller.asked).hasSize(4).endsWith(new Spot(0, 0)).containsOnlyOnce(new Spot(0, 0));
    }
}
