package dev.wits.world.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class LevelTest {
    @Test
    void wallsBlockSight() throws BadLevel {
        Level level = Levels.of(".....", "..@..", ".....");
        assertThat(level.hasLineOfSight(new Spot(0, 1), new Spot(4, 1))).isFalse();
        assertThat(level.hasLineOfSight(new Spot(2, 2), new Spot(2, 0))).isFalse();
        assertThat(level.hasLineOfSight(new Spot(0, 0.4), new Spot(4, 0.4))).isTrue();
        assertThat(level.viewDistance(new Spot(0, 1), 0, 10)).isCloseTo(1.5, within(0.05));
    }

    @Test
    void nobodySeesBetweenWallsThatMeetAtACorner() throws BadLevel {
        assertThat(Levels.of(".@", "@.").hasLineOfSight(new Spot(0, 0), new Spot(1, 1)))
                .isFalse();
    }

    @Test
    void everythingOffTheMapIsWallUnlessTheWorldIsOpen() throws BadLevel {
        assertThat(Levels.of("..").isWall(new Spot(1.6, 0))).isTrue();
        assertThat(Levels.of("..").hasLineOfSight(new Spot(0, 0), new Spot(1e300, 0)))
                .isFalse();
        assertThat(Level.OPEN.isWall(new Spot(-1e6, 7))).isFalse();
    }
}
