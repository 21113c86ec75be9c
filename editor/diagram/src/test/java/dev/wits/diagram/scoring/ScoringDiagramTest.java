package dev.wits.diagram.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.Folding;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.target.TargetDiagram;
import dev.wits.diagram.tree.NodeWording;
import dev.wits.diagram.utility.UtilityDiagram;
import dev.wits.program.value.CurveShape;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoringDiagramTest {
    private static final Document FILE = Document.of("a", """
            <Wits>
              <Utility Name='U'>
                <Option Name='Heal' When='health &lt; 30'><Consideration Type='Value' Of='health'><Curve Type='Points'/></Consideration></Option>
                <Option Name='Fight' When='true'>
                  <Target Type='Reference' TargetName='T'/>
                  <Consideration Type='Reference' ConsiderationName='Near'/>
                  <Consideration Type='Count' Radius='4'><Target Type='Self'/><Filters><Filter Type='Side' Relation='Ally'/></Filters></Consideration>
                </Option>
                <Option><Consideration><Curve Type='Wiggle' M='x'><Point/></Curve></Consideration><Nonsense/></Option>
              </Utility>
              <Target Name='T' Type='PositionPicker' Points='Grid'>
                <Target Type='Variable' VariableName='enemy'/>
                <Filters>
                  <Filter Type='Geometry' Shape='Cone' Radius='{reach}'><Target Type='Camera'/></Filter>
                  <Filter Type='Visible' Invert='true'/>
                  <Filter/>
                </Filters>
                <Picker Type='WeightBasedRandom'><Consideration Type='LineOfSight'/><Consideration Name='Mine' Type='Random'/></Picker>
                <Offsets Y='-5'/>
              </Target>
              <Consideration Name='Near' Type='Distance' Max='20'><Curve M='-1' B='1'/></Consideration>
              <Target Name='F' Type='First'><Target Type='EntityPicker'><Picker>
                <Consideration Type='Any'><Consideration Type='Random'/><Consideration Type='Not'/></Consideration>
              </Picker></Target></Target>
            </Wits>""");

    private static final Declarations DECLARATIONS =
            Project.check(List.of(FILE), Document.of("palette", "<Wits/>")).declarations();

    private static ScoringDiagram board(int definition) {
        Element subject = FILE.root().orElseThrow().children().get(definition);
        return subject.is("Target")
                ? TargetDiagram.of(subject, DECLARATIONS, ShownScores.NONE)
                : UtilityDiagram.of(subject, DECLARATIONS, ShownScores.NONE);
    }

    @Test
    void aCardSaysNoWordTwice() {
        Document file = Document.of("a", """
                <Wits>
                  <FilterType Name='FreeSlot' Summary='has a free slot'/>
                  <Target Name='T' Type='EntityPicker'><Filters><Filter Type='FreeSlot'/></Filters></Target>
                  <Htn Name='H'><Method Name='Arm'><Branch><Task Name='Arm' Method='Arm'/></Branch></Method></Htn>
                </Wits>""");
        Declarations declared =
                Project.check(List.of(file), Document.of("palette", "<Wits/>")).declarations();
        List<Element> all = file.root().orElseThrow().descendants().toList();

        assertThat(all.stream().filter(part -> part.is("Filter")).map(part -> ScoringWording.title(part, declared)))
                .containsExactly("Has a free slot");
        assertThat(all.stream().filter(part -> part.is("Task")).map(part -> NodeWording.of(part, declared)))
                .containsExactly(new NodeWording("Arm", "Task"));
    }

    @Test
    void anIncludeListsItsMembersAndWhatAnArchetypeAddsOnceThatIsScored() {
        Document file = Document.of("sets", """
                <Wits>
                  <Utility Name='U'><Include Set='A'/><Option Name='Own'/></Utility>
                  <OptionSet Name='A'><Option Name='Flee'/><Include Set='B'/><Option Name='Off' Disabled='true'/></OptionSet>
                  <OptionSet Name='B'><Include Set='A'/><Option Name='Hide'/></OptionSet>
                  <OptionSet Name='C'><Option Name='Heal'/></OptionSet>
                  <Archetype Name='Medic' Behavior='U'><Extend Set='A' With='C'/></Archetype>
                </Wits>""");
        Declarations declared =
                Project.check(List.of(file), Document.of("palette", "<Wits/>")).declarations();
        List<Element> definitions = file.root().orElseThrow().children();
        Element heal = definitions.get(3).children().get(0);
        ShownScores scored =
                new ShownScores(Map.of(), Map.of(heal, new ShownScores.Standing(2, true, "Chosen")), Map.of());

        IncludeCard plain = (IncludeCard) UtilityDiagram.of(definitions.get(0), declared, ShownScores.NONE)
                .cards()
                .get(0);
        IncludeCard live = (IncludeCard)
                UtilityDiagram.of(definitions.get(0), declared, scored).cards().get(0);

        assertThat(plain.members()).extracting(IncludeCard.Member::name).containsExactly("Flee", "Hide");
        assertThat(live.members()).endsWith(new IncludeCard.Member("Heal", "Chosen", "2.00", 1, true));
    }

    @Test
    void cardsSayWhatTheyDoHoweverBrokenTheyAre() {
        assertThat(board(0).cards())
                .extracting(DiagramItem::title)
                .containsExactly(
                        "Heal",
                        "health",
                        "Fight",
                        "for each: T",
                        "Near",
                        "Count within 4 m",
                        "about: The agent",
                        "Allies",
                        "Option",
                        "Consideration");
        assertThat(board(1).cards())
                .extracting(DiagramItem::title)
                .containsExactly(
                        "A grid within 10 m",
                        "from: enemy",
                        "In a 90° cone of reach",
                        "from: The camera",
                        "Not: In sight",
                        "Filter",
                        "Draw by score",
                        "Line of sight",
                        "Mine",
                        "Move by 0, -5");
    }

    @Test
    void aBareReferenceShowsTheCurveThatItNames() {
        assertThat(((CurveCard) board(0).cards().get(4)).curve())
                .isEqualTo(FixedCurve.of(CurveShape.LINEAR, -1, 1, 1, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void nothingOverlaps(int definition) {
        ScoringDiagram board = board(definition);
        List<Box> boxes = Stream.concat(
                        board.cards().stream().map(DiagramItem::extent),
                        board.ports().stream().map(ScoringDiagram.Port::box))
                .toList();

        assertThat(boxes)
                .isNotEmpty()
                .allSatisfy(box -> assertThat(boxes).filteredOn(box::intersects).hasSize(1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void unfoldedOptionsHaveRoomForTheirWorkAndShowTheirConsiderations(boolean isInset) {
        Element selector = FILE.root().orElseThrow().children().get(0);
        Element fight = selector.children().get(1);
        Folding folding = new Folding(Set.of(), Map.of(fight, new Box(0, 0, 500, 300)), isInset);

        ScoringDiagram board = UtilityDiagram.of(selector, DECLARATIONS, ShownScores.NONE, folding);

        Box room = board.insets().get(fight);
        assertThat(room.height()).isEqualTo(300);
        assertThat(board.bounds().holds(room)).isTrue();
        assertThat(board.cards()).noneMatch(card -> card.extent().intersects(room));
        assertThat(board.cards()).extracting(DiagramItem::title).contains("Heal", "Near");
        assertThat(board.cards().stream().anyMatch(card -> card.title().equals("health")))
                .isEqualTo(!isInset);
    }

    @Test
    void noWireOfAPictureEndsAtAPortWhichItLeavesOut() {
        ScoringDiagram board = board(3);

        assertThat(board.wires())
                .noneMatch(wire ->
                        board.ports().stream().anyMatch(port -> wire.getP2().distance(port.x(), port.y()) < 9));
    }
}
