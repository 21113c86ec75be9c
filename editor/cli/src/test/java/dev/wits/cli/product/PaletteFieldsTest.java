package dev.wits.cli.product;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.catalogue.Namespace;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.form.QuickFix;
import dev.wits.workspace.form.RealDefault;
import dev.wits.workspace.machine.StateFixes;
import dev.wits.workspace.names.NameCheck;
import dev.wits.workspace.scenario.LevelNames;
import dev.wits.workspace.scenario.MarkerFixes;
import dev.wits.workspace.scoring.ScoringPalette;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the inspector shows and offers for the sandbox's palette. */
class PaletteFieldsTest {
    private static final Document PALETTE = Document.of("sandbox", Sandbox.palette());

    @TempDir
    Path folder;

    private static Diagnosis check(String definitions) {
        return Diagnosis.of(List.of(Document.of("a.wits.xml", "<Wits>" + definitions + "</Wits>")), PALETTE);
    }

    private static Element last(Diagnosis diagnosis) {
        return diagnosis
                .project()
                .files()
                .get(0)
                .root()
                .orElseThrow()
                .descendants()
                .reduce((first, second) -> second)
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Tree Name='T'><Action Type='See'/></Tree>        | Range      | its body's 10 m
            <Tree Name='T'><Action Type='See'/></Tree>        | Angle      | its body's 100°
            <Tree Name='T'><Action Type='See'/></Tree>        | NoticeTime | 0s
            <Tree Name='T'><Action Type='Cheat'/></Tree>      | Radius     | everywhere
            <Tree Name='T'><Action Type='Recall'/></Tree>     | Within     | at any time
            <Tree Name='T'><Control Type='UseSlot'/></Tree>   | Radius     | any distance
            <Tree Name='T'><Repeat/></Tree>                   | Count      | for ever
            <Utility Name='U'/>                               | Interval   | every tick
            <Scenario Name='S'><Entity Name='e'/></Scenario>  | size       | 0.4 m
            <Tree Name='T'><Variable Name='v' Type='Bool'/></Tree> | Default | false
            <Tree Name='A'><Parameter Name='n' Type='Int'/></Tree><Tree Name='T'><Run Behavior='A'/></Tree> | n | 0
            """)
    void anEmptyFieldShowsWhatReallyApplies(String definitions, String field, String shown) {
        Diagnosis diagnosis = check(definitions);
        Element element = last(diagnosis);

        assertThat(RealDefault.of(
                        FormField.named(field, FormField.allOf(element, diagnosis))
                                .orElseThrow(),
                        element,
                        diagnosis.project().declarations()))
                .isEqualTo(shown);
    }

    @Test
    void noZeroThatStandsForSomethingElseIsShownAsZero() {
        Diagnosis diagnosis = check("<Tree Name='T'/>");
        Declarations declarations = diagnosis.project().declarations();

        assertThat(Stream.of(
                                Namespace.ACTION,
                                Namespace.CONTROL,
                                Namespace.CONDITION,
                                Namespace.FILTER,
                                Namespace.TARGET,
                                Namespace.CONSIDERATION)
                        .flatMap(kind -> declarations.types(kind).stream())
                        .flatMap(type -> type.parameters().stream())
                        .map(parameter -> parameter.attribute())
                        .filter(type ->
                                type.defaultText().matches("0s?") && type.help().matches("(?i).*(with|for) 0.*")))
                .hasSizeGreaterThan(5)
                .allSatisfy(type -> assertThat(RealDefault.of(
                                new FormField(type, FormField.Origin.PARAMETER, "", List.of()),
                                last(diagnosis),
                                declarations))
                        .as(type.help())
                        .doesNotStartWith("0"));
    }

    @Test
    void aStateThatATransitionNamesCanBeCreated() {
        Diagnosis diagnosis =
                check("<Machine Name='M'><State Name='A'><Transition After='1s' To='Rest'/></State></Machine>");
        QuickFix fix = StateFixes.allFor(diagnosis.entries().get(0), diagnosis).get(0);

        assertThat(fix.label()).isEqualTo("Create the state Rest");
        assertThat(Diagnosis.of(
                                List.of(fix.edit()
                                        .madeOf(diagnosis.project().files().get(0))),
                                PALETTE)
                        .hasErrors())
                .isFalse();
    }

    @Test
    void whatIsAddedNeverTakesAVariableUnasked() {
        Diagnosis diagnosis =
                check("<Utility Name='U'><Variable Name='post' Type='Target'/><Option Name='O'/></Utility>");
        Element option = last(diagnosis);
        ScoringPalette palette = new ScoringPalette(
                option.parent().orElseThrow(), diagnosis.project().declarations());

        assertThat(Stream.of(palette.options(), palette.considerations(), palette.filters(), palette.sources())
                        .flatMap(List::stream)
                        .filter(entry ->
                                palette.fitted(entry.template(), option).xml().contains("post")))
                .extracting(PaletteEntry::name)
                .containsExactly("post");
    }

    @Test
    void aRouteThatTheLevelLacksIsFlaggedBesideErrorsAndCanBeLaid() throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), """
                <Wits><Scenario Name='Yard'/>
                  <Tree Name='T'><Sequence><Wait/><Action Type='FollowRoute' Route='walls'/></Sequence></Tree>
                </Wits>""");
        Workspace workspace = Workspace.open(folder);
        Supplier<Diagnosis> check = () -> {
            Diagnosis plain = Diagnosis.of(workspace.documents(), PALETTE);
            return plain.with(NameCheck.findings(plain.project(), LevelNames.of(workspace)));
        };
        Diagnosis before = check.get();
        assertThat(before.entries()).extracting(Diagnosis.Entry::field).containsExactly("Duration", "Route");

        workspace.apply(MarkerFixes.allFor(before.entries().get(1), before, workspace)
                .get(0)
                .edit());

        Diagnosis after = check.get();
        assertThat(after.entries()).extracting(Diagnosis.Entry::field).containsExactly("Duration");
        assertThat(FormField.named("Route", FormField.allOf(last(after), after))
                        .orElseThrow()
                        .choices())
                .containsExactly("walls");
    }
}
