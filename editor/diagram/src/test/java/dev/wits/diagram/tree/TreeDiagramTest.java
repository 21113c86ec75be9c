package dev.wits.diagram.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.Folding;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeDiagramTest {
    private static final Document PALETTE = Document.of("palette", """
            <Wits>
              <ActionType Name="MoveTo" Summary="to {To} at {Speed}">
                <Parameter Name="To" Type="Target"/>
                <Parameter Name="Speed" Type="Float" Default="2" Unit="m/s"/>
              </ActionType>
              <ActionType Name="Greet"><Parameter Name="Name" Type="String"/></ActionType>
            </Wits>""");

    private static TreeDiagram diagram(String nodes) {
        Document file = Document.of("a", "<Wits><Tree Name='T'>" + nodes + "</Tree></Wits>");
        Declarations declarations = Project.check(List.of(file), PALETTE).declarations();
        return TreeDiagram.of(file.root().orElseThrow().children().get(0), declarations, Folding.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Action Type='MoveTo' To='{enemy}' Speed='4'/>        | Move to    | enemy at 4 m/s
            <Action Name='Chase' Type='MoveTo' To='{enemy}'/>     | Chase      | Move to enemy at 2 m/s
            <Action Type='MoveTo' Speed='{a + 1}'/>               | Move to    | … at a + 1
            <Action Type='Greet'><Argument Name='Name'>Bo</Argument></Action> | Greet | name Bo
            <Selector Name='Priorities' Reactive='true'/>         | Priorities | Reactive selector
            <Parallel Succeed='Any' Fail='Any'/>                  | Parallel   | succeed Any
            <wait duration='1s..3s'/>                             | Wait       | 1 to 3 s
            <Send Event='shut' After='2s' Key='door'/>            | Send       | shut after 2 s, key door
            <Send Event='shut' After='2s' To='Team'/>             | Send       | shut after 2 s to Team
            <Cancel Key='door'/>                                  | Cancel     | door
            <Timeout Duration='250ms'/>                           | Timeout    | after 250 ms
            <Repeat/>                                             | Repeat     | for ever
            <ForEach In='{coins}' Into='{coin}'/>                 | For each   | coin in coins
            <ForEach Into='foe'><Target Type='EntityPicker'/></ForEach> | For each | foe from an entity picker
            <ForEach/>                                            | For each   | … in …
            <Retry Attempts='3'/>                                 | Retry      | 3 times
            <Set Variable='ammo' Value='ammo - 1'/>               | Set        | ammo to ammo - 1
            <Condition That='ammo > 0'/>                          | Check      | ammo > 0
            <Run Name='Again' Behavior='T'/>                      | Again      | Run T
            <Mystery/>                                            | Mystery    | unknown element
            """)
    void aCardSaysItsSettingsInPlainWords(String node, String title, String detail) {
        assertThat(diagram(node).cards().get(0).wording()).isEqualTo(new NodeWording(title, detail));
    }

    @Test
    void childrenAreNumberedAsTheyRun() {
        TreeDiagram diagram =
                diagram("<Sequence><Comment/><Log/><Log Disabled='true'/><Invert><Log/></Invert><OnExit/></Sequence>");
        assertThat(diagram.cards()).extracting(NodeCard::number).containsExactly(0, 1, 0, 2, 0, 0);
        assertThat(diagram.cards().get(0).comments()).isEqualTo(1);
        assertThat(diagram.cards().get(2).disabled()).isTrue();
    }

    @Test
    void guardsArePillsAboveTheirCardAndLongOnesAreCutShort() {
        TreeDiagram diagram = diagram("<Log Id='k' While='health &lt; 30' When='" + "x".repeat(99) + "'/>");
        NodeCard card = diagram.cards().get(0);
        assertThat(card.element().value("Id")).isEqualTo("k");
        assertThat(card.guards().get(0).text()).isEqualTo("while health < 30");
        assertThat(card.guards().get(1).text()).startsWith("when xxx").endsWith("…");
        Box pill = card.guards().get(0).box();
        assertThat(pill.bottom()).isLessThan(card.box().y());
        assertThat(diagram.pieceAt(pill.centerX(), pill.centerY())).contains(card);
    }

    @Test
    void theRootsChildrenStandInARowAndTheRestInColumnsHoweverManyThereAre() {
        for (int leaves : new int[] {1, 9, 60}) {
            String branch = "<Sequence Name='row'>" + "<Log/>".repeat(leaves) + "</Sequence>";
            String nodes =
                    "<Repeat Name='row'><Selector Name='row'>" + branch.repeat(leaves / 5 + 1) + "</Selector></Repeat>";
            assertThat(diagram(nodes).cards())
                    .allMatch(card -> card.listed() != card.title().equals("row"));
        }
    }

    @Test
    void sensorsAreOneLineAboveTheTree() {
        TreeDiagram diagram = diagram("<Sensors><Wait Duration='2s'/><Log Name='Listen'/></Sensors><Log When='a'/>");
        SensorsLine line = diagram.sensors().orElseThrow();

        assertThat(line.summary()).isEqualTo("Wait 2 s · Listen");
        assertThat(diagram.cards())
                .singleElement()
                .matches(root -> root.extent().y() > line.box().bottom());
        assertThat(diagram.start()).contains(diagram.cards().get(0));
    }

    @Test
    void noTextIsUnderThirteenPixels() {
        assertThat(TextStyle.values()).allMatch(style -> style.size() >= 13);
    }

    @Property(seed = "1", tries = 100)
    void nothingOverlapsAndChildrenStandBelowTheirParents(@ForAll long seed, @ForAll boolean isInset) {
        Random random = new Random(seed);
        Document file =
                Document.of("a", "<Wits><Tree Name='T'><Repeat>" + randomNode(random, 4) + "</Repeat></Tree></Wits>");
        Element tree = file.root().orElseThrow().children().get(0);
        Map<Element, Box> sizes = new HashMap<>();
        tree.descendants()
                .filter(unused -> random.nextInt(6) == 0)
                .forEach(node -> sizes.put(node, new Box(0, 0, 50 + random.nextInt(600), 50 + random.nextInt(400))));
        TreeDiagram diagram = TreeDiagram.of(
                tree, Project.check(List.of(file), PALETTE).declarations(), new Folding(Set.of(), sizes, isInset));
        assertThat(diagram.insets()).hasSameSizeAs(sizes).allSatisfy((holder, room) -> {
            assertThat(diagram.pieceOf(holder).orElseThrow().extent().holds(room))
                    .isTrue();
            assertThat(room.holds(sizes.get(holder).moved(room.x(), room.y()))).isTrue();
        });
        List<Box> boxes = diagram.cards().stream().map(NodeCard::extent).toList();
        for (int i = 0; i < boxes.size(); i++) {
            assertThat(boxes.subList(0, i)).noneMatch(boxes.get(i)::intersects);
        }
        assertThat(diagram.edges()).hasSize(boxes.size() - 1).allMatch(edge -> edge.endY() > edge.startY());
    }

    private static String randomNode(Random random, int depth) {
        StringBuilder xml = new StringBuilder("<Sequence Name='" + "n".repeat(random.nextInt(50)) + "'");
        for (String guard : List.of("When", "While")) {
            if (random.nextInt(3) == 0) {
                xml.append(" " + guard + "='" + "g".repeat(1 + random.nextInt(60)) + "'");
            }
        }
        xml.append(">");
        for (int children = depth == 0 ? 0 : random.nextInt(5); children > 0; children--) {
            xml.append(randomNode(random, depth - 1));
        }
        return xml + "</Sequence>";
    }

    @Test
    void aStepIsJoinedToWhatReadsTheFactsAndVariablesThatItChanges() {
        Document file = Document.of("a", """
                <Wits><Goap Name="Baker">
                  <Goal Name="Fed" That="hasFact('has', item: 'bread')"/>
                  <Step Name="Bake" When="lit &amp;&amp; countFacts('has', item: 'flour') > 1"><Effects><AddFact Fact="has" item="bread"/></Effects></Step>
                  <Step Name="Mill"><Effects><AddFact Fact="has" item="flour"/></Effects></Step>
                  <Step Name="Light"><Effects><Set Variable="{lit}" Value="true"/></Effects></Step>
                </Goap></Wits>""");
        Declarations declarations = Project.check(List.of(file), PALETTE).declarations();

        assertThat(TreeDiagram.of(file.root().orElseThrow().children().get(0), declarations, Folding.NONE)
                        .links())
                .map(link -> link.from().wording().title() + " " + link.variable() + " "
                        + link.to().wording().title())
                .containsExactlyInAnyOrder("Bake has Fed", "Mill has Bake", "Light lit Bake");
    }

    @Test
    void aPlannersSensorsStandClearOfTheLinksToItsGoals() {
        Document file = Document.of("a", """
                <Wits><Goap Name="Baker">
                  <Sensors><Sequence><Wait/><Wait/></Sequence></Sensors><Goal That="lit"/><Step/>
                </Goap></Wits>""");
        Declarations declarations = Project.check(List.of(file), PALETTE).declarations();

        TreeDiagram diagram =
                TreeDiagram.of(file.root().orElseThrow().children().get(0), declarations, Folding.NONE);
        NodeCard goal = diagram.cards().get(0);

        assertThat(goal.element().is("Goal")).isTrue();
        assertThat(diagram.sensors().orElseThrow().extent().bottom())
                .isLessThan(goal.box().y());
    }
}
