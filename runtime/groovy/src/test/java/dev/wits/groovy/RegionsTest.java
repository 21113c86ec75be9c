package dev.wits.groovy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Simulation;
import dev.wits.runtime.Target;
import dev.wits.runtime.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RegionsTest {
    @Test
    void aScriptAsksTheWorldAndItsOwnFunctionWins() {
        World world = new World() {
            @Override
            public boolean inRegion(String name, Target place) {
                return name.equals("west") == (place.x() < 3);
            }
        };
        Simulation simulation = Game.load("""
                <Wits><Tree Name="Main"><Variable Name="word" Type="String"/><Variable Name="foe" Type="Target"/><Sequence>
                  <Script>
                    for (side in ['west', 'east']) word += "${inRegion(self, side)} ${inRegion(vector(5, 0), side)} "
                    word += inRegion(foe, 'west')
                  </Script>
                  <Script>
                    String inRegion(Target who, String where) { where }
                    word += inRegion(self, '!')
                  </Script>
                  <Log Message="{word}"/>
                </Sequence></Tree></Wits>""").simulate(world, 1);
        List<String> log = new ArrayList<>();
        simulation.onLog((who, line) -> log.add(line));
        simulation.spawn("Main", new Game.Unit("hero", 1, 2, 0));

        simulation.tick(0.1);

        assertThat(log).containsExactly("true false false true false!");
    }
}
