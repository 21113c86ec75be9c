package dev.wits.world.ground;

import static dev.wits.world.ground.Site.place;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.wits.runtime.Status;
import dev.wits.runtime.Up;
import dev.wits.runtime.Vector;
import dev.wits.schema.Problem;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.NavmeshSettings;
import dev.wits.world.body.Block;
import dev.wits.world.body.Walker;
import dev.wits.world.mesh.Blocks;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a programmer can get wrong in a game with Y up, in centimetres, and what the kit then says. */
class SlipsTest {
    private static final String GO = "<Action Type='MoveTo' To='@(2,2,0)'/>";
    private static final Block DOOR = new Block(place(6, 4, 0), 200, 20, 300, 90);

    private static Kit kitOn(boolean isMesh) {
        Level grid = Level.of(12, 8, (x, y) -> 1);
        return new Site(isMesh ? Site.ROOMS : grid, GO).heroAt(1, 1, 0).kit;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDoorThatIsAddedAgainStaysAsItWas(boolean isMesh) {
        Kit kit = kitOn(isMesh);
        for (boolean locked : List.of(false, true, false)) {
            kit.addDoor("door", DOOR);
            kit.setLocked("door", locked);

            assertThat(kit.addDoor("door", DOOR)).isTrue();
            assertThat(kit.lineOfSight(place(3, 4, 1), place(9, 4, 1))).isEqualTo(!locked);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSlipThrowsAndSomeoneInTheWayDoesNot(boolean isMesh) {
        Kit kit = kitOn(isMesh);
        Block far = new Block(place(90, 4, 0), 100, 100, 100, 0);
        kit.placeObstacle("crate", DOOR);

        assertThat(kit.placeObstacle("box", new Block(place(1, 1, 0), 100, 100, 100, 0)))
                .isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kit.addDoor("gate", far))
                .withMessageContaining("'gate' at (9000.0, 0.0, 400.0) is off the level");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kit.placeObstacle("crate", far))
                .withMessageContaining("off the level");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kit.addTeleport("pad", place(2, 2, 0), far.base()))
                .withMessageContaining("'pad' ends at (9000.0, 0.0, 400.0)");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kit.setLinkOpen("pda", false))
                .withMessageContaining("no link named 'pda'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Block(far.base(), 100, 0, 100, 0))
                .withMessageContaining("100.0 by 0.0");
    }

    @Test
    void settingsThatAreProbablySlipsGiveWarnings() {
        Blocks floor = new Blocks().floor(0, 0, 8, 8, 0);
        NavmeshSettings swapped =
                NavmeshSettings.of(Up.Y, 40, 180).unitsPerMetre(100).jumpDown(4);
        Level level = Level.bake(floor.vertices(Site.FRAME::toGame), floor.indices(), swapped);

        assertThat(Level.fromBytes("keep", level.toBytes()).warnings())
                .hasSameSizeAs(level.warnings())
                .map(Problem::message)
                .satisfiesExactly(
                        first -> assertThat(first).contains("radius of 180.0 is more than its height of 40.0"),
                        second -> assertThat(second).contains("jump down of 4.0 is no more than the climb of 10.0"));
        assertThat(Site.HOUSE_WITH_JUMPS.warnings()).isEmpty();
    }

    /** Stands at the origin, and sees twice as far as is usual. */
    private record Lookout(double unitsPerMetre) implements Walker {
        @Override
        public String side() {
            return "Blue";
        }

        @Override
        public double x() {
            return 0;
        }

        @Override
        public double y() {
            return 0;
        }

        @Override
        public void moveTo(double x, double y) {}

        @Override
        public void turnTo(double facing) {}

        @Override
        public double sightRange() {
            return 2 * Walker.super.sightRange();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {19, 21})
    void anOverrideCanBuildOnADefaultSize(int metres) {
        Site site = new Site(Level.OPEN, "<Condition Type='CanSee' What=\"{entity('foe')}\"/>")
                .with("foe", "", metres, 0, 0);
        site.simulation.spawn("Hero", new Lookout(100));

        assertThat(site.tick(1).agent().status()).isEqualTo(metres < 20 ? Status.SUCCESS : Status.FAILURE);
    }

    @Test
    void aWalkerInAnotherUnitIsRefused() {
        Site site = new Site(Level.OPEN, GO);
        site.simulation.add(new Lookout(1));

        assertThatIllegalStateException()
                .isThrownBy(() -> site.tick(1))
                .withMessageContaining("Lookout has 1.0. Override its unitsPerMetre()");
    }

    @ParameterizedTest
    @CsvSource({"Y, 5, 12", "Z, 12, 5"})
    void theUpAxisGivesHeadingsAndDistancesOnTheGround(Up up, double y, double z) {
        Vector from = Vector.of(1, 5, 5);
        Vector ahead = up.ahead(from, 90, 7);

        assertThat(List.of(ahead.y(), ahead.z())).containsExactly(y, z);
        assertThat(up.heading(from, ahead)).isCloseTo(90, within(1e-9));
        assertThat(up.groundDistance(from, Vector.of(1, 12, 12))).isEqualTo(7);
    }
}
