package dev.wits.schema.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these texts, § stands where a variable is written to. */
class WrittenVariablesTest {
    private static final String AROUND = """
            <Wits>
              <ActionType Name="Look">
                <Parameter Name="Into" Type="Target" Direction="Out"/><Parameter Name="Name" Type="Target" Direction="Out"/>
              </ActionType>
              <ConditionType Name="Sees"><Parameter Name="Who" Type="Target" Direction="InOut"/></ConditionType>
              <FactType Name="seen"><Parameter Name="who" Type="Target"/></FactType>
              <Tree Name="Aim"><Parameter Name="at" Type="Target" Direction="InOut"/><AlwaysSucceed/></Tree>
              <Tree Name="Main">
                <Parameter Name="given" Type="Target"/><Variable Name="foe" Type="Target"/><Variable Name="n" Type="Int"/>
                <Sequence>%s</Sequence>
              </Tree>
            </Wits>""";

    private static final List<String> WRITERS = List.of(
            "<Set Variable='§' Value='self'/>",
            "<Pick Into='§'><Target Type='EntityPicker'/></Pick>",
            "<Action Type='Look' Into='§'/>",
            "<Action Type='Look'><Argument Name='Name'>§</Argument></Action>",
            "<Condition Type='Sees' Who='§'/>",
            "<Run Behavior='Aim' at='§'/>",
            "<FindFact Fact='seen' whoInto='§'/>");

    private static Project project(String nodes) {
        Document file = Document.of("test.wits.xml", AROUND.formatted(nodes));
        return Project.check(List.of(file), Document.of("palette", "<Wits/>"));
    }

    private static String bundleWith(String spelling) {
        Project project = project(String.join("\n", WRITERS).replace("§", spelling));
        assertThat(project.problems()).isEmpty();
        BundleCompiler compiler = new BundleCompiler(file -> "test.wits.xml", scenario -> "");
        return new String(compiler.compile(project, Map.of(), false), UTF_8).replaceFirst("\"sourceMap\".*", "");
    }

    private static List<String> errorsOf(String writer, String spelling) {
        return project(writer.replace("§", spelling)).problems().stream()
                .filter(Finding::isError)
                .map(Finding::message)
                .toList();
    }

    @Test
    void bothSpellingsCompileAlikeAndToTheKeysOfOlderSaves() {
        assertThat(bundleWith("foe"))
                .isEqualTo(bundleWith("{foe}")
                        .replace("variable={foe})", "variable=foe)")
                        .replace("pick(into={foe})", "pick(into=foe)"))
                .contains("set(value=self variable=foe)", "pick(into=foe)", "action(into={foe} type=Look)");
        assertThat(bundleWith("{foe}")).contains("set(value=self variable={foe})", "pick(into={foe})");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fo           | did you mean 'foe'
            given        | is an In parameter
            foe.position | must be a lone variable
            null         | must be a lone variable
            n            | an Int
            """)
    void bothSpellingsGetTheSameError(String wrong, String error) {
        for (String writer : WRITERS) {
            assertThat(errorsOf(writer, wrong))
                    .as(writer)
                    .isEqualTo(errorsOf(writer, "{" + wrong + "}"))
                    .anyMatch(message -> message.contains(error));
        }
    }

    @Test
    void nothingAfterTheBracesIsPassedOver() {
        assertThat(WRITERS)
                .allSatisfy(writer ->
                        assertThat(errorsOf(writer, "{foe}.x")).anyMatch(message -> message.contains("closing brace")));
    }
}
