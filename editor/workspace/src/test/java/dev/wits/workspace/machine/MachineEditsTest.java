package dev.wits.workspace.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.form.PaletteEntry;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MachineEditsTest {
    private static final String FILE = """
            <Wits>
              <Machine Name="M" Initial="Rest">
                <State Name="Calm" Initial="Rest">
                  <History Name="Resume" To="Rest"/>
                  <State Name="Walk">
                    <Do>
                      <Run Name="Go round" Behavior="Patrol" When="awake" Route="yard"/>
                    </Do>
                    <Transition On="Success" To="Rest"/>
                  </State>
                  <State Id="r" Name="Rest"/>
                </State>
                <State Name="Search">
                  <Do><Wait Duration="1s"/></Do>
                  <Transition Event="lost" To="Rest, Walk"/>
                </State>
                <State Name="Both" Parallel="true"/>
                <Final Name="Done"/>
              </Machine>
            </Wits>
            """;
    private static final Address MACHINE = Address.ofFile("a").child(0);

    private Document document = Document.of("a", FILE);

    private Element machine() {
        return MACHINE.find(document).orElseThrow();
    }

    private Element state(String name) {
        return MachineStates.inside(machine())
                .filter(state -> state.value("Name").equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Address at(String name) {
        return Address.of(state(name));
    }

    private Element apply(Edit edit) {
        Edit.Result result = edit.change().apply(document);
        document = result.document();
        return result.element();
    }

    private String text() {
        return document.text().replaceAll(" Id=\"\\w{5}\"", " Id");
    }

    private static List<PaletteEntry> palette(Element machine) {
        Document others = Document.of("b", "<Wits><Tree Name='Patrol'/><Machine Name='M'/></Wits>");
        return MachinePalette.of(
                machine,
                Project.check(List.of(others), Document.of("palette", "<Wits/>"))
                        .declarations());
    }

    private ElementTemplate template(String name) {
        return palette(machine()).stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow()
                .template();
    }

    @Test
    void aMissingTargetIsCreatedBesideTheStateThatLeadsToIt() {
        document = Document.of("a", FILE.replace("\"Success\" To=\"Rest\"", "\"Success\" To=\"Hide well\""));
        Element transition = state("Walk").children().get(1);
        assertThat(StateEdits.canAddTarget(transition, "Hide well")).isTrue();
        transition = apply(StateEdits.addTarget(Address.of(transition), "Hide well"));
        assertThat(state("Hide well").parent()).contains(state("Calm"));
        assertThat(transition.value("On")).isEqualTo("Success");
        assertThat(StateEdits.canAddTarget(transition, "Hide well")).isFalse();
    }

    @Test
    void aTransitionIsTriedEarlierUntilItIsTheFirst() {
        Element added = apply(TransitionEdits.connectToNew(at("Search"), StateEdits.add(MACHINE, template("State"))));
        Address first = Address.of(apply(TransitionEdits.reorder(Address.of(added), true)));
        assertThat(state("Search").children("Transition"))
                .extracting(way -> way.value("To"))
                .containsExactly("State", "Rest, Walk");
        assertThatThrownBy(() -> apply(TransitionEdits.reorder(first, true))).hasMessageContaining("already the first");
    }

    @Test
    void newStatesGetIdsAndNamesOfTheirOwn() {
        apply(StateEdits.add(at("Calm"), template("Parallel state")));
        apply(StateEdits.add(MACHINE, template("Parallel state")));
        apply(StateEdits.add(MACHINE, template("Final state")));
        apply(StateEdits.add(at("Rest"), template("Patrol")));

        assertThat(MachineStates.inside(machine())
                        .filter(state -> state.value("Id").length() > 1)
                        .map(state -> state.value("Name")))
                .containsExactly(
                        "Patrol", "Parallel", "Region", "Region 2", "Parallel 2", "Region 3", "Region 4", "Done 2");
        assertThat(MachineStates.loneRunOf(state("Patrol")).map(run -> run.value("Behavior")))
                .contains("Patrol");
        assertThat(palette(machine())).extracting(PaletteEntry::name).doesNotContain("M");
    }

    @Test
    void connectingRetargetingAndChoosingTheInitialStateEachChangeOneLine() {
        apply(TransitionEdits.connect(at("Search"), at("Done")));
        apply(TransitionEdits.retarget(at("Search").child(1), "Rest", at("Both")));
        apply(TransitionEdits.connect(at("Resume"), at("Walk")));
        apply(StateEdits.setInitial(at("Search")));

        assertThat(text())
                .isEqualTo(FILE.replace("\"Rest, Walk\"/>\n", "\"Both, Walk\"/>\n      <Transition Id To=\"Done\"/>\n")
                        .replace("\"Resume\" To=\"Rest\"", "\"Resume\" To=\"Walk\"")
                        .replace("\"M\" Initial=\"Rest\"", "\"M\" Initial=\"Search\""));
    }

    @Test
    void aTransitionMovesToAnotherSource() {
        Element moved = apply(TransitionEdits.moveTo(at("Search").child(1), MACHINE));

        assertThat(machine().children("Transition")).containsExactly(moved);
        assertThat(moved.value("Event")).isEqualTo("lost");
        assertThat(state("Search").children("Transition")).isEmpty();
    }

    @Test
    void deletingAStateLeavesNothingThatPointsAtIt() {
        apply(PositionEdits.place(MACHINE, Map.of(at("Rest"), new GraphLayout.Position(12, 24))));
        assertThat(text()).contains("<Box For=\"r\" X=\"12\" Y=\"24\"/>");

        apply(StateEdits.delete(List.of(at("Rest"))));

        assertThat(text())
                .isEqualTo(FILE.replaceAll(" *<(Transition On|State Id).*\n", "")
                        .replaceAll(" (Initial|To)=\"Rest\"", "")
                        .replace("Rest, Walk", "Walk"));
    }

    @Test
    void aStateThatMovesOutIsNoLongerItsOldParentsInitial() {
        apply(StateEdits.moveInto(List.of(at("Walk"), at("Rest")), at("Search")));

        assertThat(MachineStates.inside(state("Search"))).containsExactly(state("Walk"), state("Rest"));
        assertThat(text())
                .contains(
                        "<State Name=\"Calm\">",
                        "<History Name=\"Resume\"/>",
                        "\"M\" Initial=\"Rest\"",
                        "On=\"Success\" To=\"Rest\"");
    }

    @Test
    void aStateIsToldWhatToRun() {
        apply(StateEdits.run(at("Walk"), "Chase"));
        apply(StateEdits.run(at("Rest"), "Nap"));

        assertThat(text())
                .contains("<Run Behavior=\"Chase\" When=\"awake\"/>")
                .containsPattern("\"Rest\">\\s+<Do Repeat=\"true\">\\s+<Run Behavior=\"Nap\" Id/>");
    }

    @Test
    void whatTheFormatForbidsIsRefusedWithAReason() {
        Map.of(
                        "cannot go inside itself", StateEdits.moveInto(List.of(at("Calm")), at("Walk")),
                        "Done cannot hold states", StateEdits.add(at("Done"), template("State")),
                        "cannot be a region of Both", StateEdits.moveInto(List.of(at("Done")), at("Both")),
                        "because it is final", TransitionEdits.connect(at("Done"), at("Walk")),
                        "a state inside Calm", TransitionEdits.connect(at("Resume"), at("Search")),
                        "has nodes of its own", StateEdits.run(at("Search"), "Patrol"))
                .forEach((reason, edit) -> assertThatThrownBy(() -> apply(edit))
                        .isInstanceOf(EditRefused.class)
                        .hasMessageContaining(reason));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void randomEditsLeaveNoNameOrPlaceDangling(int seed) {
        Random random = new Random(seed);
        for (int step = 0; step < 80; step++) {
            try {
                apply(randomEdit(random));
            } catch (EditRefused refused) {
                assertThat(refused).hasMessageNotContaining("break the file").hasMessageNotContaining("no longer");
            }
            List<Element> states = MachineStates.inside(machine()).toList();
            assertThat(states).extracting(state -> state.value("Name")).doesNotHaveDuplicates();
            assertThat(GraphLayout.of(machine()).boxes().keySet())
                    .isSubsetOf(states.stream().map(GraphLayout::keyOf).toList());
            for (StateReference reference : StateReference.allIn(machine())) {
                assertThat(reference.names())
                        .isSubsetOf(MachineStates.namesOf(MachineStates.inside(reference.scope())));
            }
        }
    }

    private Edit randomEdit(Random random) {
        List<Address> states = MachineStates.inside(machine()).map(Address::of).toList();
        ElementTemplate any = palette(machine()).get(random.nextInt(6)).template();
        if (states.size() < 3) {
            return StateEdits.add(MACHINE, any);
        }
        int index = random.nextInt(states.size() - 1);
        Address one = states.get(index);
        Address last = states.get(states.size() - 1);
        Address other = states.get(random.nextInt(states.size()));
        List<Address> several = one.contains(last) || random.nextBoolean() ? List.of(one) : List.of(one, last);
        return switch (random.nextInt(9)) {
            case 0 -> StateEdits.delete(several);
            case 1 -> StateEdits.moveInto(several, random.nextBoolean() ? other : MACHINE);
            case 2 -> StateEdits.setInitial(one);
            case 3 -> PositionEdits.place(MACHINE, Map.of(one, new GraphLayout.Position(index, 0)));
            case 4, 5 -> TransitionEdits.connect(one, other);
            default -> StateEdits.add(random.nextBoolean() ? one : MACHINE, any);
        };
    }
}
