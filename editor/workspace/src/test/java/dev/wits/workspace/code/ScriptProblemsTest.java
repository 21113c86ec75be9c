package dev.wits.workspace.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.expression.Scope;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.QuickFix;
import dev.wits.workspace.form.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScriptProblemsTest {
    private static final String SCRIPTS = """
            <Sequence>
              <Script>return true</Script>
              <Script><![CDATA[
                if (1 < 2)
                  oops = enemy
              ]]></Script>
            </Sequence>""";

    private final List<String> compiled = new ArrayList<>();
    private final ScriptProblems problems = new ScriptProblems(this::findOops);
    private final Sample sample = Sample.ofNode(SCRIPTS);

    private List<Finding> findOops(Map<Element, Scope> scripts) {
        List<Finding> found = new ArrayList<>();
        for (Element script : scripts.keySet()) {
            compiled.add(script.text());
            if (script.text().contains("oops")) {
                found.add(script.source()
                        .at(script.source().text().indexOf("oops"))
                        .error("no oops")
                        .because(new FindingCause.UnknownName("oops", "posts", true)));
            }
        }
        return found;
    }

    private Sample replacing(String old, String replacement) {
        return Sample.of(
                Document.of(sample.document().name(), sample.document().text().replace(old, replacement)));
    }

    @Test
    void anEditElsewhereMovesAProblemWithoutCompilingAgain() {
        assertThat(problems.knownIn(sample.diagnosis().project())).isEmpty();
        problems.compile(sample.diagnosis().project());
        Sample moved = replacing("<Sequence>", "<Sequence><Chance/>");
        problems.compile(moved.diagnosis().project());

        assertThat(compiled).hasSize(2);
        assertThat(problems.knownIn(moved.diagnosis().project()))
                .extracting(finding -> finding.location().offset())
                .containsExactly(moved.document().text().indexOf("oops"));
    }

    @Test
    void aScriptIsCompiledAgainWhenItOrWhatItSeesChanges() {
        problems.compile(sample.diagnosis().project());
        compiled.clear();

        problems.compile(replacing("return true", "return false").diagnosis().project());
        assertThat(compiled).containsExactly("return false");
        compiled.clear();

        problems.compile(replacing("Vector[]", "Int[]").diagnosis().project());
        assertThat(compiled).hasSize(2);
    }

    @Test
    void aProblemIsUnderlinedAndMendedInTheTextThatTheBoxShows() {
        problems.compile(sample.diagnosis().project());
        Diagnosis diagnosis =
                sample.diagnosis().with(problems.knownIn(sample.diagnosis().project()));
        Diagnosis.Entry problem = diagnosis.entries().get(0);
        String shown = sample.field("Script", problem.field()).value();
        List<QuickFix> fixes = QuickFix.allFor(problem, diagnosis);

        assertThat(Underline.of(problem, shown, FieldSyntax.SCRIPT))
                .contains(new Underline(shown.indexOf("oops"), shown.indexOf(" = "), true));
        assertThat(fixes).extracting(QuickFix::label).containsExactly("Change to posts", "Create it (Target)");
        assertThat(sample.after(fixes.get(0).edit()).field("Script", "Script").value())
                .isEqualTo(shown.replace("oops", "posts"));
    }
}
