package dev.wits.diagram.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.DiagramItem;
import dev.wits.diagram.paint.Box;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.project.Project;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MachineDiagramTest {
    private static final Declarations NOTHING =
            Project.check(List.of(), Document.of("palette", "<Wits/>")).declarations();
    private static final String NESTED = """
            <State Name='Calm'>
              <State Name='Walk'><Transition On='Success' To='Rest'/></State>
              <State Name='Rest'><Transition After='3s' To='Walk'/></State>
              <Transition Event='noise' To='Search'/>
            </State>
            <State Name='Search'><Transition After='9s' To='Rest'/></State>""";

    private static MachineDiagram diagram(String body, String boxes) {
        Document file = Document.of(
                "a",
                "<Wits><Machine Name='M'>" + body + "</Machine><Layout><Graph Of='M'>" + boxes
                        + "</Graph></Layout></Wits>");
        return MachineDiagram.of(file.root().orElseThrow().children().get(0), NOTHING);
    }

    private static String box(String name, double x, double y) {
        return "<Box For='" + name + "' X='" + x + "' Y='" + y + "'/>";
    }

    private static String pinned(MachineDiagram diagram) {
        return diagram.states().stream()
                .map(state ->
                        box(state.title(), state.place().x(), state.place().y()))
                .collect(Collectors.joining());
    }

    private static Map<String, Box> boxesOf(MachineDiagram diagram) {
        return diagram.states().stream().collect(Collectors.toMap(StateBox::title, StateBox::box));
    }

    private static boolean holds(Box outer, Box inner) {
        return outer.x() < inner.x()
                && outer.y() < inner.y()
                && inner.right() < outer.right()
                && inner.bottom() < outer.bottom();
    }

    private static boolean holds(Element outer, @Nullable Element inner) {
        return inner != null && outer.start() < inner.start() && inner.end() <= outer.end();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Transition Event='noise' When='health > 30' To='A'/> | noise · when health > 30
            <Transition After='3s' To='A'/>                       | after 3 s
            <Transition After='{Pause}' To='A'/>                  | after Pause
            <transition on='SUCCESS' to='A'/>                     | on success
            <Transition Event='hit, shot' Priority='2' To='A'/>   | hit or shot · priority 2
            <Transition Event='*'><Log/></Transition>             | any event · runs 1 node · stays
            <Transition Name='Give up' To='A, Gone'/>             | “Give up” · at once · to missing Gone
            """)
    void aTransitionSaysWhatFiresIt(String transition, String words) {
        assertThat(diagram("<State Name='A'>" + transition + "</State>", "").labels())
                .extracting(TransitionLabel::title)
                .containsExactly(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <State><Do><Run Behavior='Patrol'/></Do></State>                 | runs Patrol     | ``
            <State><Do Repeat='true'><Resumable><Run Behavior='Patrol'/></Resumable></Do></State> | repeats Patrol | ``
            <State><Do><Wait Name='Nap'/></Do><OnEnter/></State>             | runs Nap        | ``
            <State><OnEnter><Log/></OnEnter><OnExit><Log/></OnExit></State>  | ``              | on enter · on exit
            <State Parallel='true'><State/></State>                          | all at once     | ``
            <Final Result='Failure'/>                                        | ends in failure | ``
            <History Deep='true'/>                                           | deep history    | ``
            """)
    void aStateSaysWhatItDoes(String state, String detail, String extras) {
        assertThat(diagram(state, "").states().get(0).caption())
                .extracting(StateCaption::detail, StateCaption::extras)
                .containsExactly(detail, extras);
    }

    @Test
    void theStatesThatAreEnteredFirstHaveADot() {
        MachineDiagram diagram = diagram("""
                <History Name='H'/><State Name='Off' Disabled='true'/>
                <State Name='A' Initial='A2'><State Name='A1'/><State Name='A2'/></State>
                <State Name='P' Parallel='true'><State Name='R1'/><State Name='R2'/></State>""", "");

        assertThat(diagram.arrows())
                .extracting(arrow -> arrow.target().value("Name"))
                .containsExactly("A", "A2");
    }

    @Test
    void movingAStateStretchesItsParentAndMovesNothingElse() {
        MachineDiagram before = diagram(NESTED, "");
        GraphLayout.Position walk = before.states().get(1).place();

        Map<String, Box> after = boxesOf(diagram(NESTED, pinned(before) + box("Walk", walk.x() - 240, walk.y() - 120)));

        assertThat(after)
                .containsEntry("Walk", boxesOf(before).get("Walk").moved(-240, -120))
                .containsEntry("Rest", boxesOf(before).get("Rest"))
                .containsEntry("Search", boxesOf(before).get("Search"));
        assertThat(holds(after.get("Calm"), after.get("Walk"))).isTrue();
    }

    @Test
    void aStateAddedLaterFindsAFreeSpot() {
        MachineDiagram before = diagram(NESTED, "");

        MachineDiagram after = diagram("<State Name='New'/>" + NESTED, pinned(before));

        assertThat(boxesOf(after)).containsAllEntriesOf(boxesOf(before)).containsKey("New");
        checkStates(after);
    }

    @Test
    void emptyBrokenAndFarFlungMachinesAreDrawn() {
        assertThat(diagram("", "").pieces()).isEmpty();
        assertThat(diagram("<Transition/>", "").labels()).hasSize(1);
        checkStates(diagram("<State/><State/><Bogus/><Final><State/><Transition To=','/></Final>", box("", 0, 0)));
        checkLabels(diagram(NESTED, box("Calm", -9e6, 0) + box("Search", 5e6, 5e6)));
    }

    @Test
    void transitionsAreNumberedAsTheyAreTried() {
        MachineDiagram diagram = diagram("""
                <State Name='A'>
                  <Transition Event='a' To='B'/><Transition Event='off' To='B' Disabled='true'/>
                  <Transition Event='b' To='A'/><Transition Event='c' To='B' Priority='1'/>
                </State>
                <State Name='B'><Transition Event='alone' To='A'/></State>""", "");
        assertThat(diagram.labels()).extracting(TransitionLabel::order).containsExactly(2, 0, 3, 1, 0);
    }

    @Test
    void aBentArrowRunsThroughItsPointsAndFollowsItsState() {
        String body = "<State Name='A'><Transition Event='go' To='B'/></State><State Name='B'/>";
        String bends = "<Arrow For='A' To='B' Through='120 -120, nonsense, 360 -240' Label='2'/>";
        TransitionLabel label = diagram(body, box("A", 24, 12) + box("B", 600, 12) + bends)
                .labels()
                .get(0);
        assertThat(label.arrows().get(0).covers(144, -108)).isTrue();
        assertThat(label.arrows().get(0).covers(384, -228)).isTrue();
        assertThat(label.box().contains(384, -228)).isTrue();
        assertThat(label.course().written())
                .isEqualTo(new GraphLayout.Bends(
                        List.of(new GraphLayout.Position(120, -120), new GraphLayout.Position(360, -240)), 1));
    }

    @Test
    void aLargeMachineIsDrawnWithEveryTransitionInRoomThatGrowsWithIt() {
        MachineDiagram diagram = diagram(RandomMachines.web(new Random(1), 300), "");
        assertThat(diagram.labels()).hasSize(900).allSatisfy(label -> {
            Stream<Element> reached = label.farTargets().isEmpty()
                    ? label.arrows().stream().map(RoutedArrow::target)
                    : label.farTargets().stream().map(StateBox::element);
            String to = label.element().value("To");
            assertThat(reached.map(state -> state.value("Name"))).containsExactly(to);
            assertThat(label.lines().get(0).endsWith("→ " + to))
                    .isEqualTo(!label.farTargets().isEmpty());
        });
        List<Box> boxes = diagram.pieces().stream().map(DiagramItem::box).toList();
        assertThat(boxes)
                .allMatch(box ->
                        boxes.stream().filter(box.grown(-0.01)::intersects).count() == 1);
        assertThat(diagram.bounds().width() * diagram.bounds().height() / 300).isLessThan(300 * 250);
    }

    @Test
    void aStateMayNotStretchItsParentIntoANeighbour() {
        Document file = Document.of("a", "<Wits><Machine Name='M'>" + NESTED + "</Machine></Wits>");
        Element machine = file.root().orElseThrow().children().get(0);
        List<StateBox> states = MachineDiagram.of(machine, NOTHING).states();
        Map<Element, GraphLayout.Position> places =
                states.stream().collect(Collectors.toMap(StateBox::element, StateBox::place));
        TrialPlacement trial = new TrialPlacement(machine, NOTHING);
        assertThat(trial.holds(places)).isTrue();
        GraphLayout.Position calm = states.get(0).origin();
        Box search = states.get(3).box();
        places.put(states.get(2).element(), new GraphLayout.Position(search.x() - calm.x(), search.y() - calm.y()));
        assertThat(trial.holds(places)).isFalse();
    }

    @Test
    void unfoldingAStateMakesRoomAndChangesNoPlace() {
        Element machine = Document.of("a", "<Wits><Machine Name='M'>" + NESTED + "</Machine></Wits>")
                .root()
                .orElseThrow()
                .children()
                .get(0);
        MachineDiagram folded = MachineDiagram.of(machine, NOTHING);
        Box size = new Box(0, 0, 500, 300);
        Map<Element, Box> sizes = Map.of(
                folded.states().get(0).element(), size, folded.states().get(1).element(), size);
        MachineDiagram unfolded = MachineDiagram.of(machine, NOTHING, new LayeredLayout(), sizes);
        checkStates(unfolded);
        checkLabels(unfolded);
        assertThat(pinned(unfolded)).isEqualTo(pinned(folded));
        assertThat(unfolded.insets()).hasSize(2).allSatisfy((state, room) -> {
            assertThat(room.width() >= 500 && room.height() >= 300).isTrue();
            assertThat(unfolded.pieces())
                    .filteredOn(piece -> piece.box().intersects(room))
                    .allMatch(piece -> holds(piece.box(), room));
        });
        for (StateBox state : unfolded.states()) {
            assertThat(unfolded.placeIn(state.element().parent().orElseThrow(), state, new GraphLayout.Position(0, 0)))
                    .isEqualTo(state.place());
        }
    }

    @Test
    void editingATransitionMovesNoStateWhileItsLabelHasRoom() {
        LayeredLayout remembered = new LayeredLayout();
        Function<String, MachineDiagram> withWayOut = transition -> {
            String text = "<Wits><Machine Name='M'><State Name='A'><Transition When='enemy != null' To='B'/></State>"
                    + "<State Name='B'>" + transition + "</State><State Name='C'/></Machine></Wits>";
            Element machine =
                    Document.of("a", text).root().orElseThrow().children().get(0);
            return MachineDiagram.of(machine, NOTHING, remembered, Map.of());
        };
        Function<MachineDiagram, List<GraphLayout.Position>> places = diagram -> {
            Box first = diagram.states().get(0).box();
            return diagram.states().stream()
                    .map(state -> new GraphLayout.Position(
                            state.box().x() - first.x(), state.box().y() - first.y()))
                    .toList();
        };
        List<GraphLayout.Position> first = places.apply(withWayOut.apply("<Transition When='health > 50' To='C'/>"));

        for (String edited : List.of("<Transition When='ok' To='C'/>", "<Transition To='A'/>", "")) {
            MachineDiagram diagram = withWayOut.apply(edited);
            assertThat(places.apply(diagram)).as(edited).isEqualTo(first);
            checkLabels(diagram);
        }
        MachineDiagram grown = withWayOut.apply("<Transition When='health > 50' To='C'/>".repeat(6));
        assertThat(places.apply(grown)).isNotEqualTo(first);
        checkLabels(grown);
    }

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingOverlapsHoweverTheStatesArePlaced(int seed) {
        Random random = new Random(seed);
        int count = 1 + random.nextInt(14);
        String body = RandomMachines.body(random, count);
        MachineDiagram automatic = diagram(body, "");

        for (MachineDiagram diagram : List.of(
                automatic,
                diagram(body, RandomMachines.boxes(random, count) + RandomMachines.bends(random, automatic)))) {
            assertThat(diagram.states()).hasSize(count);
            assertThat(diagram.labels()).hasSize(body.split("<Transition", -1).length - 1);
            checkStates(diagram);
            checkLabels(diagram);
            checkArrows(diagram);
            assertThat(boxesOf(diagram(body, pinned(diagram))))
                    .as("once its places are written down")
                    .isEqualTo(boxesOf(diagram));
        }
    }

    private static void checkStates(MachineDiagram diagram) {
        List<StateBox> states = diagram.states();
        for (int i = 0; i < states.size(); i++) {
            StateBox state = states.get(i);
            for (StateBox later : states.subList(i + 1, states.size())) {
                boolean right = holds(state.element(), later.element())
                        ? holds(state.box(), later.box()) && !state.heading().intersects(later.box())
                        : !state.box().intersects(later.box());
                assertThat(right).as("%s and %s", state.title(), later.title()).isTrue();
            }
        }
    }

    private static void checkLabels(MachineDiagram diagram) {
        for (TransitionLabel label : diagram.labels()) {
            Box box = label.box();
            assertThat(diagram.labels())
                    .filteredOn(other -> other.box().intersects(box))
                    .containsExactly(label);
            assertThat(diagram.states())
                    .filteredOn(state -> state.box().intersects(box))
                    .allMatch(
                            state -> holds(state.box(), box) && !state.heading().intersects(box));
            assertThat(diagram.pieceAt(box.centerX(), box.centerY())).contains(label);
        }
    }

    private static void checkArrows(MachineDiagram diagram) {
        for (TransitionLabel label : diagram.labels()) {
            Element source = label.element().parent().orElseThrow();
            List<StateBox> targets = diagram.states().stream()
                    .filter(state ->
                            NameLists.names(label.element().value("To")).contains(state.title()))
                    .toList();
            assertThat(label.arrows().stream().map(RoutedArrow::target).filter(Objects::nonNull))
                    .containsExactlyInAnyOrderElementsOf(
                            targets.stream().map(StateBox::element).toList());
            for (RoutedArrow arrow : label.arrows()) {
                assertThat(targets)
                        .filteredOn(state -> state.element().equals(arrow.target()))
                        .allMatch(state -> state.box()
                                .contains(arrow.end().x(), arrow.end().y()));
                assertThat(diagram.states())
                        .as("the states that an arrow runs through")
                        .filteredOn(state -> arrow.stretches().stream().anyMatch(state.box()::intersects))
                        .allMatch(state -> holds(state.element(), source)
                                || targets.stream().anyMatch(target -> holds(state.element(), target.element())));
            }
        }
    }
}
