package dev.wits.diagram.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import java.util.List;
import org.junit.jupiter.api.Test;

class LabelSpacingTest {
    @Test
    void theLabelsOfAGuardWithThreeStatesStandApart() {
        Document file = Document.of("guard", """
                <Wits><Machine Name='Guard'>
                  <State Name='Patrol'><Do Repeat='true'><Sequence Name='Patrol a route'/></Do>
                    <Transition When='self.health &lt; 50' To='Flee'/><Transition When='enemy != null' To='Chase'/>
                  </State>
                  <State Name='Chase'><Do Repeat='true'><Sequence Name='Chase an enemy'/></Do>
                    <Transition When='self.health &lt; 50' To='Flee'/><Transition When='enemy == null' To='Patrol'/>
                  </State>
                  <State Name='Flee'><Do><Sequence Name='Flee when hurt'/></Do>
                    <Transition On='Success' To='Patrol'/>
                  </State>
                </Machine></Wits>""");
        List<TransitionLabel> labels = MachineDiagram.of(
                        file.root().orElseThrow().children().get(0),
                        Project.check(List.of(), Document.of("palette", "<Wits/>"))
                                .declarations())
                .labels();

        assertThat(labels).hasSize(5);
        for (TransitionLabel label : labels) {
            assertThat(labels)
                    .filteredOn(other -> other.box().intersects(label.box().grown(Grid.PITCH)))
                    .extracting(TransitionLabel::title)
                    .containsExactly(label.title());
        }
    }
}
