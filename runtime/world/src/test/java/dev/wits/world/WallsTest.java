package dev.wits.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.world.body.Spot;
import org.junit.jupiter.api.Test;

class WallsTest {
    @Test
    void wallsBlockSight() {
        Kit kit = new Kit(Levels.of(".....", "..@..", "....."));
        assertThat(kit.lineOfSight(new Spot(0, 1), new Spot(4, 1))).isFalse();
        assertThat(kit.lineOfSight(new Spot(2, 2), new Spot(2, 0))).isFalse();
        assertThat(kit.lineOfSight(new Spot(0, 0.4), new Spot(4, 0.4))).isTrue();
        assertThat(kit.viewDistance(new Spot(0, 1), 0, 10)).isCloseTo(1.5, within(0.05));
    }

    @Test
    void nobodySeesBetweenWallsThatMeetAtACorner() {
        assertThat(new Kit(Levels.of(".@", "@.")).lineOfSight(new Spot(0, 0), new Spot(1, 1)))
                .isFalse();
    }

    @Test
    void everythingOffTheMapIsWallUnlessTheWorldIsOpen() {
        Kit kit = new Kit(Levels.of(".."));
        assertThat(kit.isWall(new Spot(1.6, 0))).isTrue();
        assertThat(kit.lineOfSight(new Spot(0, 0), new Spot(1e300, 0))).isFalse();
        assertThat(new Kit(Level.OPEN).isWall(new Spot(-1e6, 7))).isFalse();
    }

    @Test
    void aGamesOwnLevelIsChecked() {
        assertThatThrownBy(() -> Level.of(2, 2, (x, y) -> x)).hasMessageContaining("cell at 0, 0 costs 0.0");
        assertThatThrownBy(() -> Level.of(0, 2, (x, y) -> 1)).hasMessageContaining("from 1 to 2048");
    }
}
