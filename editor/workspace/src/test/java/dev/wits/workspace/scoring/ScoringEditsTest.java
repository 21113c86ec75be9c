package dev.wits.workspace.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.program.value.CurveShape;
import dev.wits.program.value.Point;
import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.form.PaletteEntry;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoringEditsTest {
    private static final Address FIRST = Address.ofFile("a").child(0);
    private static final Document PALETTE = Document.of("palette", """
            <Wits>
              <ActionType Name="Rest"/>
              <FilterType Name="Reachable"/>
              <ConsiderationType Name="Danger"/>
              <TargetType Name="Leader"/>
              <Blackboard Name="B"><Variable Name="health" Type="Float" Default="80"/></Blackboard>
            </Wits>""");

    private static Document file(String definition) {
        return Document.of("a", "<Wits>" + definition + "</Wits>");
    }

    private static Project check(Document file) {
        return Project.check(List.of(file), PALETTE);
    }

    private static String after(String definition, Edit edit) {
        return edit.change()
                .apply(file(definition))
                .document()
                .text()
                .replaceAll("</?Wits>| Id=.\\w+.|(?<=>)\\s+", "")
                .replace('"', '\'');
    }

    private static InsertionPoint inside(Address owner) {
        return new InsertionPoint(InsertionPoint.Side.INSIDE, owner);
    }

    @Test
    void partsGoWhereTheyBelongWhateverOrderTheyAreAddedIn() {
        Edit edit = ScoringEdits.ensure(FIRST, ElementTemplate.of("Offsets"))
                .then(last -> ScoringEdits.add(ElementTemplate.of("Consideration"), inside(FIRST)))
                .then(last -> ScoringEdits.add(ElementTemplate.of("Filter"), inside(FIRST)));

        assertThat(after("<Target Type='EntityPicker'/>", edit))
                .isEqualTo(
                        "<Target Type='EntityPicker'><Filters><Filter/></Filters><Picker><Consideration/></Picker><Offsets/></Target>");
        assertThatThrownBy(() -> after("<Target Type='Self'/>", edit))
                .isInstanceOf(EditRefused.class)
                .hasMessageContaining("Only a picker");
    }

    @Test
    void aConsiderationMovesToAnotherOptionAndOntoItsOwn() {
        String selector = "<Utility><Option><Consideration/></Option><Option><Do/></Option></Utility>";
        Address consideration = FIRST.child(0).child(0);

        assertThat(after(selector, ScoringEdits.move(consideration, inside(FIRST.child(1)))))
                .endsWith("<Option><Consideration/><Do/></Option></Utility>")
                .containsOnlyOnce("Consideration");
        assertThat(after(selector, ScoringEdits.move(consideration, inside(FIRST.child(0)))))
                .isEqualTo(selector);
    }

    @Test
    void aNewSourceKeepsWhatItCanUse() {
        String target =
                "<Target Name='T' Type='PositionPicker' Points='Grid' Radius='4'><Target Type='Self'/><Filters/><Offsets/></Target>";
        Function<String, String> as = type -> after(
                target,
                ScoringEdits.setSource(
                        FIRST,
                        ElementTemplate.of("Target").with("Type", type),
                        check(file(target)).declarations()));

        assertThat(as.apply("PositionPicker")).isEqualTo(target.replace(" Points='Grid'", ""));
        assertThat(as.apply("EntityPicker"))
                .isEqualTo("<Target Name='T' Type='EntityPicker'><Filters/><Offsets/></Target>");
        assertThat(as.apply("Camera")).isEqualTo("<Target Name='T' Type='Camera'><Offsets/></Target>");
    }

    @Test
    void aCurveChangesOnlyWhereItDiffers() {
        FixedCurve line = FixedCurve.of(CurveShape.LINEAR, 2, 1, 0, 0);
        assertThat(after(
                        "<Consideration><Curve M='{steep}'/></Consideration>",
                        CurveEdits.change(FIRST, line, FixedCurve.of(CurveShape.LINEAR, 2, 1, 0.25, 0))))
                .contains("<Curve M='{steep}' B='0.25'/>");

        FixedCurve points = FixedCurve.through(List.of(new Point(0, 0, 0), new Point(1, 1, 0)));
        assertThat(after(
                        "<Consideration><Curve Type='points'><Point X='0.0' Y='0'/><Point X='1' Y='1.00'/></Curve></Consideration>",
                        CurveEdits.change(FIRST, points, CurveHandle.withPoint(points, 0.5, 0.9))))
                .contains(
                        "<Curve Type='points'><Point X='0.0' Y='0'/><Point X='0.5' Y='0.9'/><Point X='1' Y='1.00'/></Curve>");
    }

    @Test
    void anyPresetCanFollowAnyOther() {
        Document file = file("<Consideration Name='C' Type='Random'/>");
        for (CurvePreset one : CurvePreset.ALL) {
            for (CurvePreset preset : List.of(one, CurvePreset.ALL.get(CurvePreset.ALL.size() - 1))) {
                file = CurveEdits.change(FIRST, FixedCurve.in(Edit.locate(FIRST, file)), preset.curve())
                        .change()
                        .apply(file)
                        .document();
                assertThat(CurvePreset.nameOf(FixedCurve.in(Edit.locate(FIRST, file))))
                        .isEqualTo(preset.name());
                assertThat(check(file).problems()).isEmpty();
            }
        }
    }

    @Test
    void whatThePaletteAddsLacksNothingButWhatOnlyTheDesignerKnows() {
        Document selector = file(
                "<Utility Name='U' Blackboard='B'><Option Name='Rest'><Do><Action Type='Rest'/></Do></Option></Utility>");
        Document target = file("<Target Name='T' Type='EntityPicker'/>");
        ScoringPalette ofSelector =
                new ScoringPalette(Edit.locate(FIRST, selector), check(selector).declarations());
        ScoringPalette ofTarget =
                new ScoringPalette(Edit.locate(FIRST, target), check(target).declarations());

        assertThat(unfinished(ofSelector, ofSelector.options(), selector, FIRST))
                .containsExactly("Option");
        assertThat(unfinished(ofSelector, ofSelector.considerations(), selector, FIRST.child(0)))
                .containsExactly("Value", "Role", "Ratio", "All", "Any", "Not");
        assertThat(unfinished(ofTarget, ofTarget.filters(), target, FIRST))
                .containsExactly("Region", "Tag", "Expression");
        assertThat(Stream.of(ofSelector.considerations(), ofTarget.filters(), ofTarget.sources())
                        .flatMap(List::stream)
                        .map(PaletteEntry::name))
                .contains("health", "Danger", "Reachable", "Leader");
    }

    private static Stream<String> unfinished(
            ScoringPalette palette, List<PaletteEntry> entries, Document file, Address owner) {
        return entries.stream()
                .filter(entry -> {
                    Edit add =
                            ScoringEdits.add(palette.fitted(entry.template(), Edit.locate(owner, file)), inside(owner));
                    return !check(add.change().apply(file).document())
                            .problems()
                            .isEmpty();
                })
                .map(PaletteEntry::name);
    }
}
