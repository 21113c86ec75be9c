package dev.wits.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Region;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.sandbox.game.Arena;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where the kit's regions come from, and how long they last. */
class RegionsTest {
    private static final String ASK = "<Log Message=\"{inRegion(self, 'yard')}\"/>";
    private static final String AROUND = "<Region Name='yard' Corners='-1, -1; 2, -1; -1, 2'/>";
    private static final String ASIDE = "<Region Name='yard' Corners='5, 0; 8, 0; 5, 3'/>";

    @TempDir
    Path folder;

    @Test
    void aReloadBringsTheScenariosRegionsAsTheyNowAre() throws IOException {
        Play play = Play.hero(folder, ASK, AROUND.replace("yard", "yarn")).tick(1);
        assertThat(play.faults).singleElement().asString().contains("there is no region 'yard'; did you mean 'yarn'?");
        for (String regions : new String[] {ASIDE, ASIDE + AROUND}) {
            Play.write(folder, "<Entity Name='hero' Behavior='Main'/>" + regions, ASK, "");
            LiveSimulation game = (LiveSimulation) play.sandbox.simulation();
            game.reload(game.programs().reread());
            play.tick(1);
        }
        assertThat(play.log).containsExactly("hero: false", "hero: true");
    }

    @Test
    void oneThatTheGameSetsHidesTheScenariosAndIsSaved() throws IOException {
        Play play = Play.hero(folder, ASK, AROUND).tick(1);
        byte[] before = play.sandbox.simulation().save();
        Arena.of(play.agent("hero"))
                .kit()
                .setRegion(new Region("yard", -1, -1, 2, -1, -1, 2).between(3, Double.POSITIVE_INFINITY));
        assertThat(play.tick(1).log).containsExactly("hero: true", "hero: false");

        assertThat(play.sandbox.restore(play.sandbox.simulation().save())).isEmpty();
        assertThat(new Play(play.sandbox).tick(1).log).containsExactly("hero: false");
        play.sandbox.restore(before);
        assertThat(new Play(play.sandbox).tick(1).log).containsExactly("hero: true");
    }

    @Test
    void aTiledShapeIsARegionInTheGamesAxesAndUnitAndStillAMarker() throws IOException {
        Files.writeString(folder.resolve("level.tmx"), """
                <map width='9' height='9' tilewidth='10' tileheight='10'><properties><property name='solid' value='false'/></properties>
                <objectgroup><object name='pond' x='20' y='40' width='50' height='30'><ellipse/></object></objectgroup></map>""");
        Files.writeString(folder.resolve("game.wits.xml"), """
                <Wits><Project Up='Y' UnitsPerMetre='100'/>
                <Scenario Name='S' Level='level.tmx'><Entity Name='hero' Behavior='Main'/></Scenario>
                <Tree Name='Main'><Variable Name='middle' Type='Target'/><Sequence>
                  <Pick Into='middle'><Target Type='PositionPicker' Points='Markers' Marker='pond'/></Pick>
                  <Log Message="{inRegion(middle, 'pond')} {inRegion(vector(620, 500), 'pond')} {inRegion(vector(620, 630), 'pond')}"/>
                </Sequence></Tree></Wits>""");
        assertThat(new Play(Sandbox.openScenario(folder, OptionalLong.empty())).tick(1).log)
                .containsExactly("hero: true true false");
    }
}
